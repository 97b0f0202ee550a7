/** A wide view shows this many panels beside the matrix. The last place holds the rest, in tabs. */
const WIDE_PLACES = 3;

/** Which panels have a place of their own beside or above the matrix, and which share one as tabs. */
export interface PanelPlan<Name> {
  readonly placed: readonly Name[];
  readonly tabs: readonly (Name | 'matrix')[];
  /** The tab that is open. */
  readonly tab?: Name | 'matrix';
  /** That tab needs all the room. */
  readonly hidesMatrix: boolean;
}

/** `low` is a narrow view with no room for a panel above the matrix. */
export type AreaKind = 'paper' | 'wide' | 'narrow' | 'low';

export function panelPlan<Name extends string>(
  panels: readonly Name[],
  kind: AreaKind,
  wanted?: string,
): PanelPlan<Name> {
  const places = { paper: Infinity, wide: WIDE_PLACES, narrow: 1, low: 1 }[kind];
  // The links are the matrix drawn again, and need all the room that a phone has.
  const needsAll = (name?: string): boolean =>
    name !== 'matrix' && (kind === 'low' || (kind === 'narrow' && name === 'links'));
  const hasMatrixTab = panels.some(needsAll);
  const placed = hasMatrixTab ? [] : panels.slice(0, panels.length > places ? places - 1 : places);
  const tabs = hasMatrixTab ? [...panels, 'matrix' as const] : panels.slice(placed.length);
  const tab = tabs.find((name) => name === wanted) ?? tabs.at(kind === 'low' ? -1 : 0);
  return { placed, tabs, tab, hidesMatrix: hasMatrixTab && needsAll(tab) };
}
