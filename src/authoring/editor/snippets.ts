// What the editor copies out: embed code, a link and an iframe.
import { formatChecked, judgedBy, type CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { formatLink } from '../../core/zebra/link.js';
import { withoutAnswer, withoutNotes } from '../reader/index.js';
import {
  blockOf,
  entriesOf,
  escaped,
  readableLines,
  tagLines,
  type HtmlOptions,
} from '../to-html.js';
import { beside, languageScripts } from './addresses.js';
import { PLACEHOLDER_STYLE, READABLE_STYLE } from './placeholder.js';
import { isJson } from './plain-text.js';

/** How the published game differs from the default. */
export interface GameOptions extends HtmlOptions {
  readonly scheme?: 'light' | 'dark';
}

export interface Publication {
  /** As the author typed it. */
  readonly text: string;
  readonly checked: CheckedPuzzle;
  readonly options: GameOptions;
}

export const LANGUAGES = [
  ['en', 'English'],
  ['de', 'Deutsch'],
  ['es', 'Español'],
  ['pt-BR', 'Português'],
] as const;

/** HTML ignores the case of a name. React, and so MDX, throws on a string under `style`. */
const STYLE = 'STYLE';

/** `pageLanguage` is the one to load where the options leave the language to the page. */
export function embedCode(
  publication: Publication,
  scriptUrl: string,
  pageLanguage: string,
): string {
  const { scheme, ...attributes } = publication.options;
  const style = PLACEHOLDER_STYLE + (scheme ? `; --puzzle-color-scheme: ${scheme}` : '');
  const content = [
    `<div ${STYLE}="${READABLE_STYLE}">`,
    ...readableLines(publication.checked.puzzle),
    '</div>',
  ];
  return blockOf([
    ...scriptLines(scriptUrl, attributes.lang || pageLanguage),
    ...tagLines(withSource(publication, withoutNotes), { ...attributes, [STYLE]: style }, content),
  ]);
}

export function scriptLines(scriptUrl: string, lang: string): string[] {
  const languages = languageScripts(lang).map((name) => beside(scriptUrl, `${name}.js`));
  return [...languages, scriptUrl].map((url) => `<script src="${escaped(url)}" defer></script>`);
}

/** The tag alone, for a page that has the script and gives the game its size. */
export function bareTag(publication: Publication, pageAttributes: object): string {
  const { checked, options } = publication;
  const attributes = { ...pageAttributes, ...options, scheme: undefined };
  return tagLines(
    withSource(publication, withoutNotes),
    attributes,
    readableLines(checked.puzzle),
  ).join('\n');
}

/** A link has the answer only if the game is judged by it. */
export function shareLink(publication: Publication, gameUrl: string): string {
  const linked =
    judgedBy(publication.checked) === 'answer'
      ? withSource(publication, withoutNotes)
      : { ...withSource(publication, withoutAnswer), solution: undefined };
  const [page] = gameUrl.split('#');
  const query = String(new URLSearchParams(entriesOf(publication.options)));
  return (
    page +
    (query && (page.includes('?') ? '&' : '?') + query) +
    formatLink({ text: formatChecked(linked) })
  );
}

/** The game fills its frame, whatever the height. */
export function frameCode(link: string, title: string): string {
  return `<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="720" ${STYLE}="border: 0; max-height: 100svh" allow="clipboard-write; web-share" loading="lazy"></iframe>`;
}

/** JSON needs no source, since the checked puzzle says all that it did. */
function withSource({ text, checked }: Publication, cut: (text: string) => string): CheckedPuzzle {
  return isJson(text) ? checked : { ...checked, source: cut(text) };
}
