/** Light enough for dark lines and lettering on top, in either colour scheme. */
const PAINTS: Readonly<Record<string, string>> = {
  red: '#f58f8a',
  orange: '#fbb877',
  yellow: '#f9e27d',
  green: '#9bd8a0',
  blue: '#92bdf5',
  purple: '#c2a3ee',
  pink: '#fbc2de',
  white: '#ffffff',
  ivory: '#f8f1d9',
  cream: '#fbeec8',
  beige: '#e6d7bd',
  brown: '#c9a283',
  black: '#8d8f99',
  grey: '#c3c6cc',
  gray: '#c3c6cc',
  silver: '#dadee4',
  gold: '#ebc860',
  lime: '#cdec8b',
  teal: '#7fcfc6',
  cyan: '#a3e8f0',
  indigo: '#a0a3ee',
  violet: '#d7b0f2',
};

/** The pastel CSS colour for a colour word in lower case. */
export function valuePaint(key: string): string | undefined {
  return Object.hasOwn(PAINTS, key) ? PAINTS[key] : undefined;
}
