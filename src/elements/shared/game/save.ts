import * as v from 'valibot';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** The one envelope of both games. Only a game knows what its moves and its puzzle look like. */
const SaveSchema = v.object({
  version: v.literal(1),
  game: v.string(),
  moves: v.array(v.unknown()),
  played: Count,
  time: Count,
  hints: Count,
  /** Present where the key does not name the puzzle. */
  puzzle: v.optional(v.unknown()),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export function asSave(data: unknown): Save | undefined {
  return v.is(SaveSchema, data) && data.played <= data.moves.length ? data : undefined;
}

/** Where an element stands: its page, and its place among its kind. Tracking tags are no page. */
export function placeOf(element: Element): string {
  const query = [...new URLSearchParams(location.search)].filter(
    ([name]) => !/^(utm_.*|.*clid|ref)$/.test(name),
  );
  return `${location.pathname}?${new URLSearchParams(query)}#${positionOf(element)}`;
}

export function positionOf(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const index = [...root.querySelectorAll(element.localName)].indexOf(element);
  return root instanceof ShadowRoot ? `${positionOf(root.host)}.${index}` : String(index);
}
