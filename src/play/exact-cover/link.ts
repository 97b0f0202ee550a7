import { checkProblem } from '../../core/exact-cover/check-problem.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import { fromBase64, toBase64 } from '../../core/shared/base64.js';
import { hash } from '../../core/shared/hash.js';
import { InputError } from '../../core/shared/input-error.js';
import { draftFormat, type ProblemDraft } from './draft.js';
import { exerciseFormat, type ExerciseSave } from './exercise-save.js';

/** What the fragment of an address carries: an editor's draft, a student's exercise, or both. */
export interface CoverLink {
  readonly draft?: ProblemDraft;
  readonly exercise?: {
    /** The fingerprint of the problem that it was done on. */
    readonly problem: string;
    readonly save: ExerciseSave;
    /** That problem itself, from a view whose reader may have edited it. */
    readonly edited?: Problem;
  };
}

const VERSION = '1';

export function isCoverLink(fragment: string): boolean {
  return fragment.startsWith('#cover=');
}

/** `position` says which editor or view of a page the link is for. */
export function formatCoverLink(link: CoverLink, position: string): string {
  const kind = link.draft ? 'editor' : 'view';
  const data = toBase64(JSON.stringify(link));
  // Without the check, a link that was cut short might open as less than the student did.
  return `#${new URLSearchParams({ cover: VERSION, [kind]: position, data, check: hash(data).toString(36) })}`;
}

/**
 * What a fragment carries, unless it is not ours or is for another element.
 *
 * @throws InputError if it is damaged.
 */
export function readCoverLink(
  fragment: string,
  kind: 'editor' | 'view',
  position: string,
): CoverLink | undefined {
  const {
    cover,
    data = '',
    check,
    ...rest
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (!cover || rest[kind] !== position) return undefined;
  if (cover !== VERSION) throw badLink('It needs a newer version of this script.');
  // A mail program may take the full stop after a link for a part of it.
  const link = check?.replace(/\W+$/, '') === hash(data).toString(36) && linkIn(data);
  if (!link) throw badLink('It is damaged, perhaps cut short. Copy the whole link again.');
  return link;
}

function linkIn(data: string): CoverLink | undefined {
  try {
    const link = JSON.parse(fromBase64(data)) as CoverLink;
    const { draft, exercise } = link;
    if (exercise?.edited) checkProblem(exercise.edited);
    const isSound =
      (!draft || draftFormat.parse(draft)) && (!exercise || exerciseFormat.parse(exercise.save));
    return isSound ? link : undefined;
  } catch {
    return undefined;
  }
}

function badLink(cause: string): InputError {
  return new InputError({ place: 'the link', cause });
}
