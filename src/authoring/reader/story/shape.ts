import type { Passage } from '../text/passages.js';

export const CIRCLE = /\bin a (circle|ring)\b|\b(round|circular) table\b/i;
export const SQUARE = /\b(square|card) table\b/i;
const OTHER_SHAPE =
  /\bright[ -]to[ -]left\b|\b(rectangular|oval|square) table\b|\baround (a|the) (\w+ )?table\b|\btwo rows\b|\b(anti|counter)-?clockwise\b/i;
const COMPASS = /\b(?:from )?(north|south|east|west) to (north|south|east|west)\b/i;

/** The story seats everybody in a circle. Four at a square table sit in one too. */
export function isCircle(story: readonly Passage[], size: number): boolean {
  return story.some(({ text }) => CIRCLE.test(text) || (size === 4 && SQUARE.test(text)));
}

/** A sentence that puts the places in neither a row from left to right nor a clockwise circle. */
export function otherShapeIn(story: readonly Passage[], isRing: boolean): Passage | undefined {
  return story.find(({ text }) => {
    const shape = OTHER_SHAPE.exec(text)?.[0];
    return shape && !(isRing && /table/i.test(shape));
  });
}

/** For "west" and "east", or "north" and "south": whether the story numbers the places that way. */
export function compassOf(story: readonly Passage[]): Map<string, boolean> {
  const [, from, to] =
    story.map(({ text }) => COMPASS.exec(text.toLowerCase())).find(Boolean) ?? [];
  return new Map(
    from && to
      ? [
          [from, false],
          [to, true],
        ]
      : [],
  );
}
