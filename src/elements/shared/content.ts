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

const PARTS = 'zebra-grid,zebra-clues,zebra-street,zebra-controls,exact-cover-view';
const OUR_TAGS = `${PARTS},zebra-puzzle,zebra-editor,vitral-puzzle`;
const LINE_TAGS = /^(p|div|pre|li|ul|ol|tr|dt|dd|h\d|blockquote|table)$/;
/** The wrapper of our snippets. A theme's own has a class or an id. */
const WRAPPER = 'div:not([class],[id])';

export function readContent(host: Element): Content {
  const layout = [...host.children].filter((child) => holds(child, OUR_TAGS) || isSitesPart(child));
  // In a document of its own, a copy loads no image and runs no element's code.
  const rest = document.implementation.createHTMLDocument().body;
  for (const node of host.childNodes) {
    if (!layout.includes(node as Element)) rest.append(rest.ownerDocument.importNode(node, true));
  }
  undoTheme(rest);
  return {
    layout,
    hasOurParts: layout.some((child) => holds(child, PARTS)),
    // The break that follows an opening tag is not one of the author's lines.
    text: [...rest.childNodes].reduce(withText, '').replace(/^[ \t]*\n/, ''),
    markup: rest.querySelector(':not(script)') ? rest.innerHTML : undefined,
  };
}

/** Takes out Copy buttons and the "#" links of headings, and turns emoji images back into text. */
function undoTheme(copy: Element): void {
  for (const added of copy.querySelectorAll('button,[role=button],img.emoji,a[href^="#"]')) {
    const isWordedLink = added.localName === 'a' && /[\p{L}\d]/u.test(added.textContent);
    if (!isWordedLink) added.replaceWith(added.getAttribute('alt') ?? '');
  }
}

function holds(child: Element, tags: string): boolean {
  return child.matches(tags) || child.querySelector(tags) !== null;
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

/** Whether Markdown has put the opening tag in a paragraph, whose end left the lists outside it. */
export function hasLostItsLists(host: Element): boolean {
  return host.matches(`${WRAPPER}>p:first-child:has(~ul,~ol)>:only-child`);
}

/** HTML does not close a tag that ends in `/>`, which then holds all the rest of its parent. */
export function mayBeUnclosed(host: Element): boolean {
  return !host.nextSibling && host.matches(`:has(*):not(${WRAPPER}>*)`);
}

/** Whether the parser may still be adding to this element, as when the script stands before it. */
export function isStillParsing(element: Element): boolean {
  if (document.readyState !== 'loading' || element.getRootNode() !== document) return false;
  for (let node: Node | null = element; node; node = node.parentNode) {
    if (node.nextSibling) return false;
  }
  return true;
}
