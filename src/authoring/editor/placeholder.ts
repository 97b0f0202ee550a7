/**
 * The style that holds a game's place until its script has run. The game then fills the same
 * height, so the page does not shift. It is a frame that fits the screen, and room for a header.
 */
export const PLACEHOLDER_STYLE = 'display: block; height: clamp(668px, 100svh + 156px, 852px)';

/** Where no script comes, the readable copy scrolls in that place, and does not run over the post. */
export const READABLE_STYLE = 'max-height: 100%; overflow: auto';
