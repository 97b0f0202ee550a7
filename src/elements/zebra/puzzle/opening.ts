import { resolveSeed } from '../../../core/shared/random.js';
import type { Work } from '../../../core/shared/work.js';
import type { Board, Move } from '../../../core/zebra/game.js';
import type { Topic } from '../../../core/zebra/generate.js';
import type { Linked, Order } from '../../../core/zebra/link.js';
import { parsePuzzle } from '../../../core/zebra/parse-puzzle.js';
import { checkPuzzle } from '../../../core/zebra/puzzle-json.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import type { Sitting } from '../../shared/game/game-element.js';
import type { Save } from '../../shared/game/save.js';
import type { Session } from '../../shared/game/session.js';
import type { Source } from '../../shared/source-element.js';
import {
  asOrder,
  preparing,
  preparingOrder,
  sessionFor,
  wordingOf,
  type Prepared,
} from './preparation.js';

export type Wishes = Omit<Order, 'seed'>;

export interface Opened extends Sitting, Prepared {
  readonly session: Session<Move, Board>;
  /** The author did not choose this puzzle, so the player may ask for another. */
  readonly isReplaceable?: boolean;
  /** A link opened this puzzle over a saved game, which a new puzzle would replace. */
  readonly hidesWork?: boolean;
}

/** What opening a puzzle needs from the element. */
export interface Desk {
  readonly wishes: Wishes;
  readonly ownTopic?: Topic;
  readonly language: string;
  /** The game to go on with, where only its language has changed. */
  readonly kept?: Opened;
  /** The key of this element's random puzzle. */
  readonly placeKey: string;
  keyOf(content: unknown): string;
  run<Result>(work: Work<Result>): Promise<Result>;
  restore<Result>(
    key: string,
    open: (save: Save) => Result | undefined | false,
  ): Promise<Result | undefined>;
}

export function openText(
  desk: Desk,
  { text, markup }: Omit<Source & { kind: 'text' }, 'kind'>,
): Promise<Opened> {
  // JSON that a blog has put in a paragraph is still JSON.
  return openWritten(desk, () => parsePuzzle(/^\s*\{/.test(text) ? text : (markup ?? text)));
}

export function openData(desk: Desk, data: unknown): Promise<Opened> {
  return openWritten(desk, () => checkPuzzle(data));
}

export async function openSeeded(desk: Desk, order: Order): Promise<Opened> {
  const prepared = await desk.run(preparingOrder(order, desk.ownTopic, desk.language));
  return resumed(desk, prepared, desk.keyOf([prepared.order, desk.ownTopic]));
}

export async function openLinked(desk: Desk, linked: Linked): Promise<Opened> {
  if ('text' in linked) return openText(desk, linked);
  const hidden = await desk.restore(desk.placeKey, (save) => save);
  const opened = await openSeeded(desk, linked.order);
  return { ...opened, isReplaceable: true, hidesWork: Boolean(hidden?.moves.length) };
}

/** The random puzzle that this element had last time, or else a new one. */
export async function openRandom(desk: Desk): Promise<Opened> {
  const { placeKey: key, kept } = desk;
  const order =
    kept?.key === key ? kept.order : await desk.restore(key, (save) => asOrder(save.puzzle));
  // A saved order that the generator refuses is a damaged save, and no fault of the author's.
  const making = order && desk.run(preparingOrder(order, desk.ownTopic, desk.language));
  const prepared = await making?.catch(() => undefined);
  if (!prepared) return deal(desk, desk.wishes);
  return {
    ...(await resumed(desk, prepared, key)),
    savedPuzzle: prepared.order,
    isReplaceable: true,
  };
}

export async function deal(desk: Desk, wishes: Wishes): Promise<Opened> {
  const order = { ...wishes, seed: resolveSeed() };
  const prepared = await desk.run(preparingOrder(order, desk.ownTopic, desk.language));
  const session = sessionFor(prepared.puzzle);
  return {
    ...prepared,
    session,
    key: desk.placeKey,
    savedPuzzle: prepared.order,
    isReplaceable: true,
  };
}

async function openWritten(desk: Desk, read: () => Puzzle): Promise<Opened> {
  const prepared = await desk.run(preparing(read));
  return resumed(desk, prepared, desk.keyOf(wordingOf(prepared.puzzle)));
}

async function resumed(desk: Desk, prepared: Prepared, key: string): Promise<Opened> {
  if (desk.kept?.key === key) return { ...prepared, key, session: desk.kept.session };
  const session = sessionFor(prepared.puzzle);
  await desk.restore(key, (save) => session.adopt(save));
  return { ...prepared, key, session };
}
