import * as v from 'valibot';
import type { RecordFormat } from '../shared/saved-record.js';

const ProgressSchema = v.object({
  version: v.literal(1),
  /** The chapter that the campaign is at, from 1, or 0 for the endless windows. */
  chapter: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The ids of the chapters that are won, and the types of rule that have had their card. */
  known: v.array(v.string()),
});

/** How far a player has come on a site. The moves of each window are in that window's own save. */
export type CampaignProgress = v.InferOutput<typeof ProgressSchema>;

export const NO_PROGRESS: CampaignProgress = { version: 1, chapter: 1, known: [] };

export const PROGRESS_FORMAT: RecordFormat<CampaignProgress> = {
  parse: (data) => (v.is(ProgressSchema, data) ? data : undefined),
  /** What two tabs have learnt adds up. The chapter is the other's unless it was changed here. */
  merge(mine, theirs, base = NO_PROGRESS) {
    const chapter = mine.chapter === base.chapter ? theirs.chapter : mine.chapter;
    return { kept: { ...withKnown(theirs, mine.known), chapter } };
  },
};

export function withKnown(progress: CampaignProgress, names: readonly string[]): CampaignProgress {
  return { ...progress, known: [...new Set([...progress.known, ...names])] };
}
