import { readFileSync } from 'node:fs';
import { parsePuzzle, type Puzzle } from '../../../src/define/zebra.js';

/** The puzzle that a page of the demo holds as JSON. */
export function demoPuzzle(page: 'dinner' | 'whodunnit'): Puzzle {
  const html = readFileSync(new URL(`../../../demo/${page}.html`, import.meta.url), 'utf8');
  return parsePuzzle(html.split('<script type="application/json">')[1].split('</script')[0]);
}
