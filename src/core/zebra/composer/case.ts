// The facts of a whodunnit: each suspect makes a statement, and whoever has the key is lying.
import type { Difficulty } from '../../shared/difficulty.js';
import type { Random } from '../../shared/random.js';
import { range } from '../../shared/range.js';
import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import { compoundOf } from '../facts.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { formsFor, type Lists, type UsableForm } from './clue-forms.js';
import { composingFacts, type ComposedFacts } from './composing-facts.js';
import { randomAnswer } from './draw-answer.js';
import type { FactDrawer } from './fact-drawer.js';

/** The suspects are the first list, and the key is the first value of the second. */
export interface Case extends ComposedFacts {
  readonly answer: Placement;
}

/** What suspects say, each kind as often as it stands here. */
const CLAIMS = ['same', 'same', 'same', 'same', 'among', 'before', 'after'];

/** Traits that each fit half of the suspects, so that no two are alike and nobody has none. */
export function drawTraits(suspects: number, count: number, random: Random): number[][] {
  for (;;) {
    const traits = range(count).map(() =>
      random
        .shuffled(range(suspects))
        .slice(0, Math.ceil(suspects / 2))
        .sort(),
    );
    if (new Set(traits.map(String)).size === count && new Set(traits.flat()).size === suspects)
      return traits;
  }
}

export function* composingCase(
  frame: Frame,
  traits: Lists['groups'],
  difficulty: Difficulty,
  random: Random,
): Work<Case> {
  const measured = range(frame.categories).filter((list) => frame.amounts[list]);
  const lists = { frame, street: false, people: 0, groups: traits, measured, summed: [] };
  const forms = formsFor(lists).filter(({ kind }) => kind !== 'count');
  const claims = CLAIMS.flatMap((kind) => forms.find((form) => form.kind === kind) ?? []);
  const denial = forms.filter(({ kind, not }) => kind === 'same' && not);
  const key = frame.size;
  for (;;) {
    const answer = randomAnswer(frame, random);
    const statements = frame.valuesIn(0).map((speaker) => (drawer: FactDrawer) => {
      const claim = claimOf(
        speaker,
        answer[key] !== speaker,
        key,
        [...claims, ...denial],
        drawer,
        random,
      );
      const hasKey: NumberedFact = { kind: 'same', values: [speaker, key] };
      return compoundOf('count', [{ ...claim, saidBy: speaker }, hasKey], { min: 1, max: 1 });
    });
    const order = { lists, answer, difficulty, forms, own: [], asked: key, statements, random };
    const composed = yield* composingFacts({ ...order, featured: ['groups'] });
    if (composed) return { ...composed, answer };
  }
}

/** Suspects speak mostly of themselves, otherwise of somebody whom they saw, and never of the key. */
function claimOf(
  speaker: number,
  isTrue: boolean,
  key: number,
  forms: readonly UsableForm[],
  drawer: FactDrawer,
  random: Random,
): NumberedFact {
  for (;;) {
    const place = random.below(3) > 0 ? 0 : -1;
    const isWanted = ({ kind, values }: NumberedFact): boolean =>
      values.indexOf(speaker) === place &&
      (kind === 'among' || values[0] < key) &&
      !values.includes(key);
    const claim = drawer.draw(random.pick(forms), isTrue, isWanted);
    if (claim) return claim;
  }
}
