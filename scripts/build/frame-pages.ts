import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleFile, ROOT, type Bundle } from '../standalone.js';
import { noticesFor } from './notices.js';

/** The page that holds each widget alone, by the name of the widget's script. */
export const FRAME_PAGES = {
  'zebra-puzzle': { file: 'game.html', title: 'Zebra puzzle', attributes: ' sound="on"' },
  'vitral-puzzle': { file: 'vitral.html', title: 'Vitral', attributes: ' sound="on"' },
  'exact-cover-view': { file: 'view.html', title: 'Algorithm X', attributes: '' },
} as const;

/** A widget's page with its scripts and icon inside. It travels alone, so the licences do too. */
export async function framePage(tag: keyof typeof FRAME_PAGES, script: Bundle): Promise<string> {
  const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
  const { title, attributes } = FRAME_PAGES[tag];
  const frame = await bundleFile('integrations/frames/frame.ts');
  const fields: Record<string, string> = {
    title,
    icon: `data:image/svg+xml;base64,${Buffer.from(read('demo/icon.svg')).toString('base64')}`,
    widget: `<${tag}${attributes}></${tag}>`,
    scripts: [frame, script].map(({ code }) => inlineScript(code)).join('\n'),
  };
  const page = read('integrations/frames/page.html').replace(/{{(\w+)}}/g, (_, key) => fields[key]);
  // Inside the body, the comment survives the editor's parsing and writing of the page.
  const notices = `<!-- NOTICES.txt\n\n${noticesFor(script.modules).replace(/--(?=!?>)/g, '- -')}-->`;
  return page.replace(/<\/body>\s*<\/html>\s*$/, (end) => `${notices}\n${end}`);
}

/**
 * A script that hands the markup to whoever loaded it. The editor saves a puzzle in the game's page,
 * with its language, and cannot fetch those when the editor itself is opened from disk.
 */
export function markupAsScript(markup: string): string {
  const event = `new CustomEvent('markup', { detail: ${JSON.stringify(markup)} })`;
  return `document.currentScript.dispatchEvent(${event});\n`;
}

export function inlineScript(code: string): string {
  // The HTML parser gives these a meaning even inside a script's strings.
  return `<script>${code.replace(/<(?=\/?script|!--)/gi, '\\x3c')}</script>`;
}
