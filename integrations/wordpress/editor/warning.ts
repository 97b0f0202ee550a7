import type { ReactElement } from 'react';
import { judgedBy } from '../../../src/core/zebra/checked-puzzle.js';
import { createElement, Fill, notices, Notice, translate, useEffect } from './wordpress.js';
import type { BlockProps } from './wordpress.js';
import { storedPuzzle } from './writing.js';

/** Why a written puzzle's block is not ready to publish, if it is not. */
export function warningFor(stored: string | undefined): string | undefined {
  if (!stored) return 'Zebra puzzle: it does not play yet.';
  if (judgedBy(storedPuzzle(stored)) !== 'nothing') return undefined;
  return 'Zebra puzzle: it cannot be judged, so readers get no Check, hints or win. Confirm or enter your answer in the block.';
}

/**
 * Repeats a block's warning among the checks before publishing. Those can be turned off, and an
 * update has none, so it also stands above the post once the author has left the block.
 */
export function Warning({
  text,
  clientId,
  isSelected,
}: BlockProps & { readonly text: string }): ReactElement {
  useEffect(() => {
    if (!isSelected) notices().createWarningNotice(translate(text), { id: clientId });
  }, [text, isSelected]);
  // Taken away as the block is selected, the notice would move the page under that very click.
  useEffect(() => () => void notices().removeNotice(clientId), []);
  const notice = createElement(
    Notice,
    { status: 'warning', isDismissible: false },
    translate(text),
  );
  return createElement(Fill, { name: 'PluginPrePublishPanel' }, notice);
}
