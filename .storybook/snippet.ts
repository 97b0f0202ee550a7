import { languageScripts } from '../src/authoring/editor/addresses.js';

/** The single-file script that defines each tag. Any other mix of tags needs `all.js`. */
const SCRIPTS: Readonly<Record<string, RegExp>> = {
  'exact-cover-view': /^exact-cover-view$/,
  'zebra-puzzle': /^zebra-(puzzle|grid|clues|street|controls)$/,
  'vitral-puzzle': /^vitral-puzzle$/,
};

/** What the view's own script leaves out. */
const NEEDS_ALL = 'exact-cover-view:is([rule=both], [mode=build], [mode=exercise])';

/** A story's markup as code to paste into a blank page: tidied, and with the script that it needs. */
export function snippetOf(markup: string): string {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const { content } = template;
  // The docs page passes a finished snippet through here again.
  for (const unwanted of content.querySelectorAll('pre:empty, script[src]')) unwanted.remove();
  const tags = [...content.querySelectorAll('*')].map(({ localName }) => localName);
  const language = languageScripts(content.querySelector<HTMLElement>('[lang]')?.lang);
  const script = content.querySelector(NEEDS_ALL)
    ? 'all'
    : scriptFor(tags.filter((tag) => tag.includes('-')));
  const scripts = [...language, script].map(
    (name) => `<script src="${new URL(`v1/${name}.js`, location.href)}"></script>`,
  );
  return [...scripts, ...[...content.children].map((element) => printed(element, ''))].join('\n');
}

function scriptFor(tags: readonly string[]): string {
  return Object.keys(SCRIPTS).find((name) => tags.every((tag) => SCRIPTS[name].test(tag))) ?? 'all';
}

function printed(element: Element, indent: string): string {
  const end = `</${element.localName}>`;
  const empty = (element.cloneNode() as Element).outerHTML;
  if (!empty.endsWith(end)) return indent + empty;
  return indent + empty.slice(0, -end.length) + insideOf(element, indent) + end;
}

function insideOf(element: Element, indent: string): string {
  const block = (lines: readonly string[]): string =>
    lines.length > 0 ? `\n${lines.join('\n')}\n${indent}` : '';
  if (element.matches('script, style')) return block(reindented(element.innerHTML, `${indent}  `));
  if (element.matches('pre')) return `\n${element.innerHTML}`;
  const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (hasText) return element.innerHTML.trim();
  return block([...element.children].map((child) => printed(child, `${indent}  `)));
}

function reindented(code: string, indent: string): string[] {
  const lines = code.split('\n').filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => indent + line.slice(margin));
}
