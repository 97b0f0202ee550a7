/** Lengths as custom properties, for `.style`: a strict page blocks the `style` attribute. */
export function pixelProperties(lengths: Readonly<Record<string, number | undefined>>): string {
  return Object.entries(lengths)
    .map(([name, length = 0]) => `--${name}:${length}px;`)
    .join('');
}
