import type { Problem } from '../../../core/exact-cover/problem.js';
import type { Step } from '../../../core/exact-cover/step.js';
import type { MatrixLine } from '../../../core/exact-cover/timeline/choosing.js';
import type { StepParts } from '../../../core/exact-cover/timeline/step-parts.js';
import { hash } from '../../../core/shared/hash.js';

const PORTUGUESE = new Map(
  Object.entries({
    vermelho: 'red',
    verde: 'green',
    azul: 'blue',
    amarelo: 'yellow',
    branco: 'white',
    preto: 'black',
  }),
);

/**
 * The colour of a row or a column that the last step is about, in the sentence and in the matrix:
 * `good` is chosen or covered, `notice` is leaving, `bad` has failed, and `accent` is open.
 */
export function toneOf(
  step: Step | undefined,
  parts: StepParts,
  { rows }: Problem,
  { kind, index }: MatrixLine,
): 'accent' | 'good' | 'notice' | 'bad' | undefined {
  const type = step?.type;
  if (kind === 'column') {
    if (index === parts.column) return type === 'dead-end' ? 'bad' : 'accent';
    if (index === parts.better) return 'notice';
    if (parts.row === undefined || !rows[parts.row].columns.includes(index)) return undefined;
    return type === 'try' ? 'good' : 'accent';
  }
  if (index === parts.row) return type === 'try' ? 'good' : type ? 'bad' : 'accent';
  if (!type || !parts.rows.includes(index)) return undefined;
  return type === 'solution' ? 'good' : type === 'try' || type === 'rule-out' ? 'notice' : 'accent';
}

/** The paint for a colour of the matrix. One that is named for a colour gets a calm shade of it. */
export function paintOf(name: string): string {
  const word = PORTUGUESE.get(name.toLowerCase()) ?? name;
  const isColor =
    /^[a-z]+$/i.test(word) &&
    !/^(transparent|current)/i.test(word) &&
    CSS.supports('color', `rgb(from ${word} r g b)`);
  if (isColor) return `oklch(from ${word} calc(l * 0.6 + 0.38) min(c, 0.12) h)`;
  return pastel(Number(/\d{1,9}$/.exec(name)?.[0] ?? hash(name)));
}

/** Twelve hues, of which neighbours on the colour wheel differ in lightness too. */
export function pastel(index: number): string {
  const hue = (137 + index * 150 + Math.floor(index / 12) * 11) % 360;
  return `oklch(${index % 2 ? '88% 0.07' : '76% 0.1'} ${hue})`;
}
