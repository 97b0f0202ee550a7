import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, type Bundle } from '../standalone.js';
import { noticesFor } from './notices.js';

/** The demo's bare game page with its script and icon inside. It travels alone, so the licences do too. */
export function singleFile({ code, modules }: Bundle): string {
  const read = (file: string): string => readFileSync(join(ROOT, 'demo', file), 'utf8');
  const icon = `data:image/svg+xml;base64,${Buffer.from(read('icon.svg')).toString('base64')}`;
  // The HTML parser gives these a meaning even inside a script's strings.
  const script = code.replace(/<(?=\/?script|!--)/gi, '\\x3c');
  const notices = noticesFor(modules).replace(/--(?=!?>)/g, '- -');

  const withIcon = replaced(read('game.html'), 'href="icon.svg"', `href="${icon}"`);
  const page = replaced(withIcon, '<script src="zebra-puzzle.js">', `<script>${script}`);
  return `${page}<!-- NOTICES.txt\n\n${notices}-->\n`;
}

function replaced(page: string, old: string, fresh: string): string {
  if (!page.includes(old)) throw new Error(`demo/game.html no longer has ${old}.`);
  // A function, since `$&` in a replacement text would be expanded.
  return page.replace(old, () => fresh);
}
