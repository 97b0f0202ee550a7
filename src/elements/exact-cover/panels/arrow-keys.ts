import { plainKey } from '../../shared/keys.js';

/**
 * Lets a group of controls be one tab stop: only one has `tabindex="0"`, and the arrows, Home and
 * End reach the rest. In a table, up and down stay in their column.
 */
export function arrowKeys(event: KeyboardEvent): void {
  const [group, target] = [event.currentTarget as Element, event.target as Element];
  const key = plainKey(event) ?? '';
  const controlsIn = (box?: Element | null): HTMLElement[] => [
    ...(box?.querySelectorAll<HTMLElement>('button, input') ?? []),
  ];
  const cell = target.closest<HTMLTableCellElement>('td, th');
  const row = cell?.parentElement;
  const line = controlsIn(row ?? group);
  const at = line.indexOf(target as HTMLElement);
  const across = (other?: Element | null): HTMLElement | undefined =>
    controlsIn(other?.children[cell?.cellIndex ?? 0])[0];
  const goals: Record<string, HTMLElement | undefined> = {
    ArrowLeft: line[at - 1],
    ArrowRight: line[at + 1],
    ArrowUp: row ? across(row.previousElementSibling) : line[at - 1],
    ArrowDown: row ? across(row.nextElementSibling) : line[at + 1],
    Home: line[0],
    End: line.at(-1),
  };
  if (!(key in goals) || at < 0 || movesCaret(target, key)) return;
  event.preventDefault();
  goals[key]?.focus();
}

/** In a text field, a key moves the caret until that is at the end. */
function movesCaret(field: Element, key: string): boolean {
  if (!(field instanceof HTMLInputElement)) return false;
  if (key === 'ArrowLeft') return field.selectionEnd !== 0;
  return key === 'ArrowRight'
    ? field.selectionStart !== field.value.length
    : key === 'Home' || key === 'End';
}
