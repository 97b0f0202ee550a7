/** The width of a text on one line, in pixels. */
export type MeasureText = (text: string) => number;

/** How many lines a text takes in a box, broken at spaces where it can be. */
export function countLines(text: string, width: number, measure: MeasureText): number {
  const space = measure(' ');
  let [lines, used] = [1, -space];
  for (const word of text.split(' ').map(measure)) {
    const fits = used + space + word <= width;
    if (!fits) lines += (used > 0 ? 1 : 0) + Math.ceil(word / width) - 1;
    used = fits ? used + space + word : word % width;
  }
  return lines;
}

/** The least width in which a text takes no more than `lines`, with no word broken. */
export function widthFor(text: string, lines: number, measure: MeasureText): number {
  const whole = Math.ceil(measure(text));
  let width = Math.ceil(Math.max(whole / lines, ...text.split(' ').map(measure)));
  while (width < whole && countLines(text, width, measure) > lines) width += 2;
  return Math.min(width, whole);
}

/**
 * The labels of one category, each cut down until it `fits`. What tells them apart stays: the cut
 * is at the end if that leaves them distinct, else at the start, else in the middle.
 */
export function shortened(labels: readonly string[], fits: (label: string) => boolean): string[] {
  const cutAll = (headShare: number): string[] =>
    labels.map((label) => cut(label, headShare, fits));
  const isDistinct = (texts: string[]): boolean => new Set(texts).size === texts.length;
  return [1, 0].map(cutAll).find(isDistinct) ?? cutAll(0.5);
}

/** `headShare` is how much of what is kept comes before the ellipsis. */
function cut(label: string, headShare: number, fits: (label: string) => boolean): string {
  if (fits(label)) return label;
  const letters = Array.from(new Intl.Segmenter().segment(label), ({ segment }) => segment);
  const keeping = (count: number): string => {
    const head = Math.ceil(count * headShare);
    const tail = letters.slice(letters.length - (count - head));
    return `${letters.slice(0, head).join('').trimEnd()}…${tail.join('').trimStart()}`;
  };
  let count = Math.min(letters.length - 1, 80);
  while (count > 2 && !fits(keeping(count))) count--;
  return keeping(count);
}
