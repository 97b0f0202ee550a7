import type { StoryContext } from '@storybook/web-components-vite';
import { languageScripts } from '../src/authoring/editor/addresses.js';
import { ELEMENTS } from './elements.js';

const TAGS = ELEMENTS.map(({ tagName }) => tagName);

/** The single-file script that defines each tag. Any other mix of tags needs `all.js`. */
const SCRIPTS: Readonly<Record<string, RegExp>> = {
  'exact-cover-view': /^exact-cover-view$/,
  'zebra-puzzle': /^zebra-(puzzle|grid|clues|street|controls)$/,
  'vitral-puzzle': /^vitral-puzzle$/,
};

/** What the view's own script leaves out. */
const NEEDS_ALL = 'exact-cover-view:is([rule=both], [mode=build], [mode=exercise])';

/** A story's markup as code to paste into a blank page: tidied, and with the script that it needs. */
export function snippetOf(markup: string, story: StoryContext): string {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const { content } = template;
  // The docs page passes a finished snippet through here again.
  for (const unwanted of content.querySelectorAll('pre:empty, script[src], [type=module]'))
    unwanted.remove();
  const language = languageScripts(content.querySelector<HTMLElement>('[lang]')?.lang);
  const scripts = [...language, scriptFor(content)].map(
    (name) => `<script src="${new URL(`v1/${name}.js`, location.href)}"></script>`,
  );
  const elements = [...content.children].map((element) => printed(element, ''));
  return [...notesOn(story), ...scripts, ...elements, ...ownScript(story)].join('\n');
}

/** Says where the story is in a state that its markup alone does not give. */
function notesOn({ args, playFunction }: StoryContext): string[] {
  const steps = [args.progress && 'loads a saved game', playFunction && 'presses some buttons'];
  const done = steps.filter(Boolean).join(' and ');
  return done ? [`<!-- The story also ${done}. This code opens at the start. -->`] : [];
}

/** The source of the module that a story names as its `script` parameter. */
function ownScript({ parameters: { script } }: StoryContext): string[] {
  if (!script) return [];
  const note = '<!-- These imports need a bundler or an import map. -->';
  return [note, '<script type="module">', script.trimEnd(), '</script>'];
}

function scriptFor(content: DocumentFragment): string {
  if (content.querySelector(NEEDS_ALL)) return 'all';
  if (content.querySelector('zebra-puzzle[puzzle]')) return 'zebra-player';
  const tags = [...content.querySelectorAll('*')].map(({ localName }) => localName);
  const ours = tags.filter((tag) => TAGS.includes(tag));
  return Object.keys(SCRIPTS).find((name) => ours.every((tag) => SCRIPTS[name].test(tag))) ?? 'all';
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
