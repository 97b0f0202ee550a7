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

/** The paint for a colour of the matrix. One that is named for a colour gets that colour. */
export function paintOf(name: string): string {
  const word = PORTUGUESE.get(name.toLowerCase()) ?? name;
  const isColor =
    /^[a-z]+$/i.test(word) &&
    !/^(transparent|current)/i.test(word) &&
    CSS.supports('color', `rgb(from ${word} r g b)`);
  return isColor ? word : pastel(Number(/\d{1,9}$/.exec(name)?.[0] ?? hash(name)));
}

/** Neighbouring numbers are a golden angle apart on the colour wheel. */
export function pastel(index: number): string {
  return `oklch(85% 0.095 ${(150 + index * 137.5) % 360})`;
}
