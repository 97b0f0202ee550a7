import { formatDlx } from '../../core/exact-cover/format-dlx.js';
import { toExactCover } from '../../language/zebra/encodings.js';
import type { PuzzleText } from './amendments.js';
import { hasOpenQuestions, isPlayable, type Findings } from './findings.js';
import { embedCode, frameCode, shareLink, type GameOptions } from './snippets.js';

export type Format = 'embed' | 'link' | 'iframe' | 'file' | 'json' | 'dlx';

/** A puzzle, and all that says how it is published. */
export interface Publication extends PuzzleText {
  readonly title: string;
  /** Its lines of HTML. */
  readonly content: readonly string[];
  readonly options: GameOptions;
  readonly scriptUrl: string;
  readonly gameUrl: string;
}

/** A puzzle that does not play is still data, and still a matrix. */
export function canPublish(format: Format, findings: Partial<Findings> | undefined): boolean {
  if (hasOpenQuestions(findings)) return false;
  return format === 'json' || format === 'dlx' ? !!findings?.parsed : isPlayable(findings);
}

export function textToCopy(format: Exclude<Format, 'file'>, publication: Publication): string {
  const { text, puzzle, title, content, options, scriptUrl, gameUrl } = publication;
  switch (format) {
    case 'embed':
      return embedCode(content, scriptUrl, options);
    case 'link':
      return shareLink(text, gameUrl, options);
    case 'iframe':
      return frameCode(shareLink(text, gameUrl, options), title);
    case 'json':
      return JSON.stringify(puzzle, null, 2);
    case 'dlx':
      return formatDlx(toExactCover(puzzle));
  }
}
