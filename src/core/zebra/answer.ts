// An author's answer: a row of values for each owner.
import { range } from '../shared/range.js';
import type { Placement } from './cell.js';
import { shortestName, valuesNamed } from './value-names.js';
import type { Category, Fact, Puzzle, ValueName } from './puzzle.js';

type Answer = NonNullable<Puzzle['answer']>;

export function answerOf(categories: readonly Category[], placement: Placement): Answer {
  return range(categories[0].values.length).map((owner) =>
    placement.flatMap((place, value) => (place === owner ? [shortestName(categories, value)] : [])),
  );
}

/** The facts that are true just when each row's values belong together. */
export function factsOfAnswer(categories: readonly Category[], answer: Answer): Fact[] {
  return answer.flatMap((row) => {
    // The last list is never the houses, so these facts still hold where the houses are taken away.
    const [owner, ...others] = meaningsIn(categories, row)
      .map(([value]) => value)
      .sort((a, b) => b - a)
      .map((value) => shortestName(categories, value));
    return others.map((value): Fact => ({ kind: 'same', values: [owner, value] }));
  });
}

/** The messages never quote a value of the answer, since a player may see them. */
export function checkAnswer(
  { categories, answer, street }: Pick<Puzzle, 'categories' | 'answer' | 'street'>,
  complain: (place: string, cause: string) => void,
): void {
  if (!answer) return;
  const size = categories[0].values.length;
  if (answer.length !== size)
    return complain('answer', `Expected ${size} rows, one for each owner, found ${answer.length}.`);
  const mayLackHouses = (street || categories[0].ring) && categories.length > 2;
  const used = new Set<number>();
  answer.forEach((row, index) => {
    const values = meaningsIn(categories, row).flatMap((meanings, at) => {
      const place = `answer[${index}][${at}]`;
      if (meanings.length === 0) complain(place, 'No list has this value.');
      else if (meanings.length > 1)
        complain(place, 'This stands in several categories: write ["category", "value"].');
      else if (used.has(meanings[0])) complain(place, 'The answer has this value twice.');
      used.add(meanings[0]);
      return meanings.length === 1 ? meanings : [];
    });
    if (values.length < row.length) return;
    categories.forEach(({ name }, category) => {
      const count = values.filter((value) => Math.floor(value / size) === category).length;
      if (count > 1 || (count === 0 && !(category === 0 && mayLackHouses)))
        complain(`answer[${index}]`, `Expected one value of "${name}", found ${count}.`);
    });
  });
}

/** What each name of a row could mean. A name in two lists goes by its place in the row. */
export function meaningsIn(categories: readonly Category[], row: readonly ValueName[]): number[][] {
  const size = categories[0].values.length;
  const skipped = categories.length - row.length;
  return row.map((name, at) => {
    const meanings = valuesNamed(categories, name);
    const inPlace = meanings.filter((value) => Math.floor(value / size) === at + skipped);
    return inPlace.length > 0 ? inPlace : meanings;
  });
}
