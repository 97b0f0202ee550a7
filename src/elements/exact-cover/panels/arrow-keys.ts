/**
 * Lets a group of buttons be one tab stop: only its first has `tabindex="0"`, and the arrows, Home
 * and End reach the rest. In a grid, `width` is the length of a row, and the corner has no button.
 */
export function arrowKeys(event: KeyboardEvent, width = 1): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const line = width > 1 ? width : buttons.length;
  const home = width > 1 ? at - ((at + 1) % width) : 0;
  const goals: Partial<Record<string, number>> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - width,
    ArrowDown: at + width,
    Home: Math.max(0, home),
    End: home + line - 1,
  };
  const goal = goals[event.key];
  if (goal === undefined || at < 0 || event.altKey) return;
  event.preventDefault();
  buttons[goal]?.focus();
}
