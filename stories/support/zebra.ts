// What the stories of the zebra elements have in common: a game in a given state.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Deduction } from '../../src/core/zebra/deduce/deduction.js';
import { marking } from '../../src/core/zebra/game.js';
import { deduce, generate, type GenerateOptions } from '../../src/define/zebra.js';
import type { PuzzleStorage } from '../../src/define/index.js';
import { between, LANG } from './controls.js';
import { memoryStorage } from './storage.js';

export interface GameArgs {
  seed?: string;
  houses?: number;
  categories?: number;
  difficulty?: GenerateOptions['difficulty'];
  topic?: string;
  lang?: string;
  /** How much of the reasoning the player has done, in per cent. */
  progress?: number;
}

export const GAME_ARGS: GameArgs = {
  seed: 'stripes',
  houses: 4,
  categories: 3,
  topic: 'street',
  progress: 0,
  lang: undefined,
};

const table = { category: 'story' };

export const SIZE_CONTROLS = {
  houses: between(3, 8),
  categories: between(2, 8),
};

export const PROGRESS = {
  description:
    'How much of the puzzle is done, in per cent. This is no attribute: the story supplies a save.',
  ...between(0, 100),
  table,
};

/** For the story of a part, whose game is not the element that is documented. */
export const GAME_CONTROLS = {
  lang: LANG,
  seed: { control: 'text', table },
  houses: { ...SIZE_CONTROLS.houses, table },
  categories: { ...SIZE_CONTROLS.categories, table },
  topic: {
    control: 'select',
    options: ['street', 'mystery', 'market', 'space', 'whodunnit'],
    table,
  },
  progress: PROGRESS,
} as const;

/** A game that holds `layout`, and draws nothing else. */
export function gameAround(args: GameArgs, layout: TemplateResult): TemplateResult {
  return afresh(
    args,
    html`<zebra-puzzle
      seed=${args.seed || nothing}
      houses=${args.houses ?? nothing}
      categories=${args.categories ?? nothing}
      topic=${args.topic ?? nothing}
      lang=${args.lang ?? nothing}
      .storage=${storageFor(args)}
      >${layout}</zebra-puzzle
    >`,
  );
}

/** A new element for each puzzle and progress, so that no earlier game writes over the story's. */
export function afresh(args: GameArgs, game: TemplateResult): TemplateResult {
  return html`${keyed(identityOf(args), game)}`;
}

export function storageFor(args: GameArgs): unknown {
  return guard([identityOf(args)], () => savedAt(args));
}

function identityOf({ seed, houses, categories, difficulty, topic, progress }: GameArgs): string {
  return JSON.stringify([seed, houses, categories, difficulty, topic, progress]);
}

function savedAt({
  seed,
  houses,
  categories,
  difficulty,
  topic,
  progress,
}: GameArgs): PuzzleStorage {
  if (!seed || !progress) return memoryStorage();
  const options = { seed, houses, categories, difficulty, topic } as GenerateOptions;
  const steps = reasoningFor(options);
  const moves = steps.slice(0, Math.round((steps.length * progress) / 100)).map(marking);
  const played = moves.length;
  return memoryStorage({ version: 1, game: 'zebra', moves, played, time: played * 9000, hints: 0 });
}

function reasoningFor(options: GenerateOptions): readonly Deduction[] {
  try {
    return deduce(generate(options)).steps;
  } catch {
    // The element meets the same fault, and shows it.
    return [];
  }
}
