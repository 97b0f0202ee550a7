/** `7` and `'7'` are the same seed, since an attribute can only hold text. */
export type Seed = string | number;

/** The seed that was asked for as text: `daily` is today's date by UTC, and none is a fresh one. */
export function resolveSeed(seed?: Seed | null): string {
  const text = String(seed ?? '').trim();
  if (text.toLowerCase() === 'daily') return new Date().toISOString().slice(0, 10);
  return text || Math.random().toString(36).slice(2, 10);
}
