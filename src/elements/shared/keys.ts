const FIELDS = 'textarea, select, input:not([type=checkbox], [type=button], [type=range])';
const PRESSABLE = 'button, summary, a[href], input';

/** A key's name. A letter is in lower case, and Latin on any layout: Ctrl+я is Ctrl+Z. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  const isForeign = key > '\u024f' && code.startsWith('Key');
  return (isForeign ? code.slice(3) : key).toLowerCase();
}

/** The name of a key that is pressed on its own. */
export function plainKey(event: KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : keyName(event);
}

/**
 * Stops a key that a widget has used, by `preventDefault` or in a field or button. Books and slides
 * listen on the document, and turn the page even if the default is prevented.
 */
export function keepUsedKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (target.getRootNode() !== event.currentTarget) return;
  const isTyped = target.matches(FIELDS) && event.key !== 'Tab' && event.key !== 'Escape';
  const isPress = target.matches(PRESSABLE) && (event.key === ' ' || event.key === 'Enter');
  if (event.defaultPrevented || isTyped || isPress) event.stopPropagation();
}
