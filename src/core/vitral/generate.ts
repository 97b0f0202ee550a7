import type { Difficulty } from '../shared/difficulty.js';
import { InputError } from '../shared/input-error.js';
import { Random } from '../shared/random.js';
import { resolveSeed, type Seed } from '../shared/seed.js';
import type { Work } from '../shared/work.js';
import { compose } from './compose.js';
import type { Level, RuleType } from './level.js';
import { RULE_KINDS, RULE_TYPES } from './rules/kinds.js';

export interface GenerateOptions {
  /** 2 to 5 each, and six cells at least. The default grows with the difficulty. */
  readonly rows?: number;
  readonly cols?: number;
  /** `medium` by default. */
  readonly difficulty?: Difficulty;
  /** The same seed and options give the same level. `daily` is today's date by UTC. */
  readonly seed?: Seed;
}

const USUAL_SIZE = { easy: [3, 3], medium: [3, 4], hard: [4, 4], expert: [4, 5] } as const;

/** A window gets a board rule for each of these sizes that it reaches, two times in three. */
const ROOM_FOR_BOARD_RULE = [12, 20];

const RARE_BY_CHANCE: readonly RuleType[] = ['ascending', 'descending', 'colors-same'];

/** A level with one solution, which `deduce` finds, and of exactly the difficulty asked for. */
export function* generation({ difficulty = 'medium', ...asked }: GenerateOptions): Work<Level> {
  const { rows = USUAL_SIZE[difficulty][0], cols = USUAL_SIZE[difficulty][1] } = asked;
  if (rows * cols < 6) {
    throw new InputError({ place: 'rows and cols', cause: 'The smallest window is 2×3.' });
  }

  const seed = resolveSeed(asked.seed);
  const id = `${rows}x${cols}-${difficulty}-${seed}`;
  const random = new Random(id);
  for (;;) {
    const featured = drawFeatures(rows * cols, random);
    const level = yield* compose({ rows, cols, difficulty, types: RULE_TYPES, featured }, random);
    if (level?.difficulty === difficulty) return { id, title: '', ...level, seed };
  }
}

function drawFeatures(cells: number, random: Random): RuleType[] {
  // Two board rules are about different traits, or one would make the other idle.
  const traits = random.shuffled(['color', 'value']);
  const boardRules = ROOM_FOR_BOARD_RULE.flatMap((room, i) => {
    const choices = RULE_TYPES.filter((type) => {
      const { scope, trait } = RULE_KINDS[type];
      return trait === traits[i] && (scope === 'neighbours' || scope === 'lines');
    });
    return cells >= room && random.below(3) > 0 ? [random.pick(choices)] : [];
  });
  return random.below(2) === 0 ? boardRules : [...boardRules, random.pick(RARE_BY_CHANCE)];
}
