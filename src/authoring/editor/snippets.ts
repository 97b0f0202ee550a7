import { PLACEHOLDER_STYLE } from './placeholder.js';
import { formatLink } from '../../core/zebra/link.js';
import { escaped } from './embed-content.js';

/** How the published game differs from the default. All but `scheme` are its attributes. */
export interface GameOptions {
  readonly hints?: 'off';
  readonly check?: 'off';
  readonly solver?: 'off';
  readonly lang?: string;
  readonly scheme?: 'light' | 'dark';
}

export const LANGUAGES = [
  ['en', 'English'],
  ['de', 'Deutsch'],
  ['es', 'Español'],
  ['pt-BR', 'Português'],
] as const;

/** The name of the script for a language that the game's own script does not have. */
export function languageScripts(lang = ''): string[] {
  return ['de', 'es'].includes(lang) ? [`lang-${lang}`] : [];
}

/** The address of a file that stands beside the game's script. */
export function beside(scriptUrl: string, file: string): string {
  return scriptUrl.replace(/[^/]*$/, file);
}

/** One block with no blank line and no deep indent, which Markdown passes on untouched. */
export function embedCode(
  content: readonly string[],
  scriptUrl: string,
  { scheme, ...attributes }: GameOptions,
): string {
  const style = PLACEHOLDER_STYLE + (scheme ? `; --puzzle-color-scheme: ${scheme}` : '');
  const pairs = entriesOf({ ...attributes, style }).map(
    ([name, value]) => ` ${name}="${escaped(value)}"`,
  );
  const language = languageScripts(attributes.lang).map((name) => beside(scriptUrl, `${name}.js`));
  return [
    '<div>',
    ...[...language, scriptUrl].map((url) => `<script src="${escaped(url)}" defer></script>`),
    `<zebra-puzzle${pairs.join('')}>`,
    ...content,
    '</zebra-puzzle>',
    '</div>',
  ].join('\n');
}

export function shareLink(text: string, gameUrl: string, options: GameOptions): string {
  const [page] = gameUrl.split('#');
  const query = String(new URLSearchParams(entriesOf(options)));
  return page + (query && (page.includes('?') ? '&' : '?') + query) + formatLink({ text });
}

/** The game fills its frame, whatever the height. */
export function frameCode(link: string, title: string): string {
  return `<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="720" style="border: 0; max-height: 100svh" loading="lazy"></iframe>`;
}

/** The options that are set. */
export function entriesOf(options: object): [name: string, value: string][] {
  return Object.entries(options).filter(([, value]) => value);
}

const LOCAL_HOST =
  /^(?:[^.]+|.*\.(?:localhost|local|test|internal|lan)|(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** Whether an address is of no use to a reader outside this computer or its network. */
export function isLocal(url: string): boolean {
  return !/^https?:/.test(url) || !URL.canParse(url) || LOCAL_HOST.test(new URL(url).hostname);
}
