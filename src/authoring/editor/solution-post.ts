// The solution as HTML for a post: the paragraphs of `explain`, each above the grid that it leaves.
import type { Work } from '../../core/shared/work.js';
import { valuesOf, type Cell, type Marks } from '../../core/zebra/cell.js';
import type { Category, Puzzle } from '../../core/zebra/puzzle.js';
import { explaining } from '../explain.js';
import { blockOf, elements, escaped, tagLines } from '../to-html.js';
import { scriptLines, type Publication } from './snippets.js';

/** These end a name in the `marks` attribute. */
const SEPARATOR = /[;=≠]|,\s/;

/** `authored` is the puzzle with its answer, which a clue that was not understood needs. */
export function* writingSolution(
  authored: Puzzle,
  { checked, options }: Publication,
  scriptUrl: string,
  pageLanguage: string,
): Work<string> {
  const lang = options.lang || pageLanguage;
  const { categories } = checked.puzzle;
  const hasFigures = !namesOf(categories).some((name) => SEPARATOR.test(name));
  const lines = (yield* explaining(authored, { lang })).flatMap(({ text, marks }) => [
    ...elements('p', [text]),
    ...(hasFigures
      ? [`<zebra-grid marks="${escaped(marksText(categories, marks))}"></zebra-grid>`]
      : []),
  ]);
  if (!hasFigures) return blockOf(lines);
  return blockOf([
    ...scriptLines(scriptUrl, lang),
    ...tagLines(checked, { lang: options.lang, save: 'off' }, [blockOf(lines)]),
  ]);
}

/** A ✗ that stands in line with a ✓ is left out, since the grid draws it anyway. */
function marksText(categories: readonly Category[], marks: Marks): string {
  const names = namesOf(categories);
  const size = categories[0].values.length;
  const linesOf = (cell: Cell): string[] => {
    const [a, b] = valuesOf(cell);
    return [`${a} ${Math.floor(b / size)}`, `${b} ${Math.floor(a / size)}`];
  };
  const ticked = new Set(
    [...marks].flatMap(([cell, mark]) => (mark === 'yes' ? linesOf(cell) : [])),
  );
  return [...marks]
    .filter(([cell, mark]) => mark === 'yes' || !linesOf(cell).some((line) => ticked.has(line)))
    .map(([cell, mark]) =>
      valuesOf(cell)
        .map((value) => names[value])
        .join(mark === 'yes' ? ' = ' : ' != '),
    )
    .join('; ');
}

function namesOf(categories: readonly Category[]): string[] {
  return categories.flatMap(({ name, values }) => values.map((value) => `${name} ${value}`));
}
