import { formatLink } from '../zebra/link.js';
import { escaped } from './embed-content.js';

/** The heights of the game in a frame, in pixels. */
export interface Heights {
  readonly column: number;
  readonly phone: number;
}

/** The height of the card that the game shows while it loads, so that the two meet. */
const PLACEHOLDER = 'zebra-puzzle:not(:defined) { display: block; min-height: 1150px }';

/** In a window narrower than this, a frame has a phone's height. */
const WIDE_WINDOW = 720;

/** One block with no blank line and no deep indent, which Markdown passes on untouched. */
export function embedCode(content: readonly string[], scriptUrl: string): string {
  return [
    '<div>',
    `<script src="${escaped(scriptUrl)}" defer></script>`,
    `<style>${PLACEHOLDER}</style>`,
    '<zebra-puzzle>',
    ...content,
    '</zebra-puzzle>',
    '</div>',
  ].join('\n');
}

export function shareLink(text: string, gameUrl: string): string {
  return gameUrl.split('#')[0] + formatLink({ text });
}

/**
 * A frame cannot ask for its own height, so the style steps from one height to the other as the
 * window narrows. A host that strips styles is left with the attribute, which is enough for both.
 */
export function frameCode(link: string, title: string, { column, phone }: Heights): string {
  const most = Math.max(column, phone);
  const height = `clamp(${column}px, (${WIDE_WINDOW}px - 100vw) * 999, ${most}px)`;
  const style = most > column ? `border: 0; height: ${height}` : 'border: 0';
  return `<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="${most}" style="${style}" loading="lazy"></iframe>`;
}

/** Whether an address is of no use to a reader on another computer. */
export function isLocal(url: string): boolean {
  return !/^https?:/.test(url) || /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(url);
}
