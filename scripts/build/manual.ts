import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../standalone.js';
import { only, readFiles, type Files } from './files.js';

const markdown = new MarkdownIt({ html: true });
const { escapeHtml } = markdown.utils;

interface ManualPage {
  readonly file: string;
  readonly title: string;
  readonly body: string;
}

/** The README, docs/ and the changelog as the pages of the site's `manual/` folder. */
export function manualFiles(): Files {
  const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
  const docs = readFiles(join(ROOT, 'docs'));
  const readme = read('README.md');
  // The README's table of the manual gives the order.
  const place = (name: string): number => readme.lastIndexOf(`(docs/${name})`);
  const names = [...only(/\.md$/, docs).keys()].sort((a, b) => place(a) - place(b));
  const pages = ['README.md', ...names.map((name) => `docs/${name}`), 'CHANGELOG.md'].map(
    (source) => pageOf(source, read(source)),
  );
  const template = read('scripts/build/manual-page.html');
  const filled = pages.map((page) => {
    const fields: Record<string, string> = { ...page, contents: contentsOf(pages, page) };
    return [page.file, template.replace(/{{(\w+)}}/g, (_, key) => fields[key])] as const;
  });
  return new Map<string, string | Uint8Array>([
    ...filled,
    ...only(/^media\//, docs),
    ['LICENSE.txt', read('LICENSE')],
  ]);
}

function pageOf(source: string, text: string): ManualPage {
  const tokens = markdown.parse(text, {});
  tokens.forEach((token, i) => {
    if (token.type === 'heading_open') token.attrSet('id', anchorOf(tokens[i + 1].content));
    // A wide table scrolls, and must do so by keyboard too.
    if (token.type === 'table_open') token.attrSet('tabindex', '0');
    for (const child of token.children ?? []) {
      for (const name of ['href', 'src']) {
        const address = String(child.attrGet(name) ?? '');
        if (/^(\w+:|#|$)/.test(address)) continue;
        const path = posix.join(posix.dirname(source), address);
        // The site has no source code, so a link into it names the file instead.
        if (path.startsWith('src/')) child.attrs = [['title', path]];
        else child.attrSet(name, addressOf(path));
      }
    }
  });
  return {
    file: addressOf(source),
    title: escapeHtml(tokens[1].content),
    body: markdown.renderer.render(tokens, markdown.options, {}),
  };
}

/** Where a file of the repository is, as seen from `manual/`. */
function addressOf(path: string): string {
  if (path === 'LICENSE') return 'LICENSE.txt';
  const inSite = path
    .replace(/^README\.md/, 'docs/index.md')
    .replace(/^CHANGELOG/, 'docs/changelog')
    .replace(/^docs\//, 'manual/')
    .replace(/^demo\//, '')
    .replace(/\.md(?=#|$)/, '.html');
  return posix.relative('manual', inSite);
}

/** As GitHub makes them, so that one link serves both. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

function contentsOf(pages: readonly ManualPage[], current: ManualPage): string {
  const link = (page: ManualPage): string =>
    `<a href="${page.file}"${page === current ? ' aria-current="page"' : ''}>${page.title}</a>`;
  return pages.map(link).join('\n');
}
