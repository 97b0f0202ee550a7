/** What stands between an element's tags. It is read, and never changed. */
export interface Content {
  /** The children that are, or hold, one of our elements or a part of the site's own. */
  readonly layout: readonly Element[];
  /** One of those is ours, so the author has laid out the widget. */
  readonly hasOurParts?: boolean;
  /** The rest as plain text: a line for each paragraph, item or table row, and tabs between cells. */
  readonly text: string;
  /** The same as HTML, if there is any markup in it. */
  readonly markup?: string;
}

const OUR_TAGS =
  'zebra-puzzle,zebra-grid,zebra-clues,zebra-street,zebra-controls,zebra-editor,exact-cover-view,vitral-puzzle';
const LINE_TAGS = /^(p|div|pre|li|ul|ol|tr|dt|dd|h\d|blockquote|table)$/;

export function readContent(host: Element): Content {
  const layout = [...host.children].filter((child) => isOurs(child) || isSitesPart(child));
  const rest = [...host.childNodes].filter((node) => !layout.includes(node as Element));
  const hasMarkup = rest.some((node) => node instanceof Element && node.localName !== 'script');
  return {
    layout,
    hasOurParts: layout.some(isOurs),
    // The break that follows an opening tag is not one of the author's lines.
    text: rest.reduce(withText, '').replace(/^[ \t]*\n/, ''),
    markup: hasMarkup ? rest.map(markupOf).join('') : undefined,
  };
}

function isOurs(child: Element): boolean {
  return child.matches(OUR_TAGS) || child.querySelector(OUR_TAGS) !== null;
}

/** A custom element with words in it is taken for a theme's wrapper around the author's text. */
function isSitesPart(child: Element): boolean {
  const isCustom = ({ localName }: Element): boolean => localName.includes('-');
  return !child.textContent.trim() && [child, ...child.querySelectorAll('*')].some(isCustom);
}

function withText(before: string, node: Node): string {
  if (node instanceof Text) {
    const parent = node.parentElement?.localName ?? '';
    if (/^(table|thead|tbody|tr|ul|ol)$/.test(parent)) return before + node.data.trim();
    const followsBreak = /^(BR|P|DIV)$/.test(node.previousSibling?.nodeName ?? '');
    return before + (followsBreak ? node.data.replace(/^\n/, '') : node.data);
  }
  if (!(node instanceof Element) || node.localName === 'style') return before;
  const tag = node.localName;
  if (tag === 'br') return `${before}\n`;
  const isLaterCell = /^t[dh]$/.test(tag) && node.previousElementSibling;
  const inside = [...node.childNodes].reduce(withText, '');
  if (!LINE_TAGS.test(tag)) return before + (isLaterCell ? '\t' : '') + inside;
  const startsLine = before === '' || before.endsWith('\n');
  return `${before}${startsLine ? '' : '\n'}${inside}${inside.endsWith('\n') ? '' : '\n'}`;
}

function markupOf(node: Node): string {
  if (node instanceof Element) return node.outerHTML;
  return node instanceof Text ? node.data.replaceAll('&', '&amp;').replaceAll('<', '&lt;') : '';
}

/** Whether the parser may still be adding to this element, as when the script stands before it. */
export function isStillParsing(element: Element): boolean {
  if (document.readyState !== 'loading' || element.getRootNode() !== document) return false;
  for (let node: Node | null = element; node; node = node.parentNode) {
    if (node.nextSibling) return false;
  }
  return true;
}
