import type { Random } from '../../shared/random.js';
import { range } from '../../shared/range.js';
import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import type { Frame } from '../frame.js';
import { modelOfFacts } from '../model.js';
import type { NumberedFact } from '../puzzle.js';
import { solvingModel } from '../solve-model.js';

/** A place that takes more tries than this to prove possible is passed over. */
const MOST_TRIES = 2000;

export function randomAnswer({ size, categories }: Frame, random: Random): Placement {
  return range(categories).flatMap((list) => (list ? random.shuffled(range(size)) : range(size)));
}

/** A random answer in which the facts hold, as they do in `known`. */
export function* drawingAnswer(
  frame: Frame,
  facts: readonly NumberedFact[],
  known: Placement,
  random: Random,
): Work<Placement> {
  const wish = randomAnswer(frame, random);
  if (facts.length === 0) return wish;
  const granted = [...facts];
  let answer = known;
  for (const value of random.shuffled(frame.values.slice(frame.size))) {
    const place: NumberedFact = { kind: 'same', values: [value, wish[value]] };
    const model = modelOfFacts(frame, [[...granted, place]]);
    const [found] = (yield* solvingModel(model, MOST_TRIES)).placements;
    if (found) granted.push(place);
    answer = found ?? answer;
    yield;
  }
  return answer;
}
