import * as v from 'valibot';
import { InputError } from '../../../core/shared/input-error.js';
import type { Work } from '../../../core/shared/work.js';
import type { Placement } from '../../../core/zebra/cell.js';
import { boardAfter, isMoveOf, sizeOf, winningAnswer } from '../../../core/zebra/game.js';
import type { Board, Move } from '../../../core/zebra/game.js';
import { generating, type GenerateOptions, type Topic } from '../../../core/zebra/generate.js';
import type { Order } from '../../../core/zebra/link.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { solving } from '../../../core/zebra/solve.js';
import { Session } from '../../shared/game/session.js';

export interface Size {
  readonly houses: number;
  readonly categories: number;
}

/** A puzzle that is fit to play. */
export interface Prepared {
  readonly puzzle: Puzzle;
  /** Unknown where the solver spent its budget. */
  readonly solution?: Placement;
  /** How it was generated, with every default filled in. */
  readonly order?: Order;
  /** The largest puzzle that its topic has values for. */
  readonly most?: Size;
}

const OrderSchema = v.object({
  seed: v.string(),
  houses: v.number(),
  categories: v.number(),
  difficulty: v.string(),
  topic: v.optional(v.string()),
});

/** The order in a save. A seed keeps its puzzle for good, so this is all that a save has to hold. */
export function asOrder(data: unknown): Order | undefined {
  return v.is(OrderSchema, data) ? data : undefined;
}

export function* preparingOrder(
  order: Order,
  ownTopic: Topic | undefined,
  lang: string,
): Work<Prepared> {
  const topic = ownTopic ? undefined : (order.topic ?? 'street');
  // The generator checks its own options, and names the one at fault.
  const puzzle = yield* generating({ ...order, topic: ownTopic ?? topic, lang } as GenerateOptions);
  const { seed, difficulty = 'medium' } = order;
  const [houses, categories] = [sizeOf(puzzle), puzzle.categories.length - 1];
  const prepared = yield* preparing(() => puzzle);
  return {
    ...prepared,
    order: { seed, houses, categories, difficulty, topic },
    most: largestOf(ownTopic),
  };
}

/** Refuses a puzzle that has no solution or several. */
export function* preparing(read: () => Puzzle): Work<Prepared> {
  const puzzle = read();
  yield;
  // Compiled now, so that the first hint does not have to.
  modelOf(puzzle);
  yield;
  const { status, placements } = yield* solving(puzzle);
  const place = 'the clues';
  if (status === 'none') {
    throw new InputError({ place, cause: 'They contradict each other, so there is no solution.' });
  }
  if (status === 'many') {
    const names = puzzle.categories.flatMap(({ name, values }) =>
      values.map((value) => `${name} ${value}`),
    );
    const loose = placements[0].findIndex((house, value) => house !== placements[1][value]);
    const [one, other] = placements.map((placement) => names[placement[loose]]);
    const cause = `They allow more than one solution: ${names[loose]} can go with ${one} or with ${other}. Add a clue.`;
    throw new InputError({ place, cause });
  }
  return { puzzle, solution: status === 'unique' ? placements[0] : undefined };
}

export function sessionFor(puzzle: Puzzle): Session<Move, Board> {
  return new Session({
    isMove: (data) => isMoveOf(puzzle, data),
    stateAfter: boardAfter,
    isWon: ({ marks }) => winningAnswer(puzzle, marks) !== undefined,
  });
}

/**
 * What makes a written puzzle the same puzzle: its words, without the typography that a blog
 * changes from page to page, and not what the reader made of them, which a release may improve.
 */
export function wordingOf({ categories, clues }: Puzzle): string[] {
  const texts = [...categories.flatMap(({ values }) => values), ...clues.map(({ text }) => text)];
  return texts.map((text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
}

function largestOf(topic: Topic | undefined): Size {
  const lists = topic ? [topic.order ?? [], topic.categories].flat() : [];
  return {
    houses: Math.min(8, ...lists.map(({ values }) => values.length)),
    categories: Math.min(8, topic?.categories.length ?? 8),
  };
}
