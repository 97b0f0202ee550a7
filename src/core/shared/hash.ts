/** FNV-1a over UTF-16 units. Seeds and save keys rest on it, so it can never change. */
export function hash(text: string, basis = 0x811c9dc5): number {
  let sum = basis;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

/** A short name for JSON data: two hashes, so that two puzzles on one site do not meet by chance. */
export function fingerprint(data: unknown): string {
  const text = JSON.stringify(data);
  return `${hash(text).toString(36)}-${hash(text, text.length).toString(36)}`;
}
