import { relative } from 'node:path';
import type * as Cem from 'custom-elements-manifest/schema.js';
import ts from 'typescript';
import { sourceProgram } from '../build/program.js';
import { ROOT } from '../standalone.js';
import { readClass, type ElementApi } from './read-class.js';

/** The games first, each with its parts. A tag that is not listed comes last. */
const ORDER = ['puzzle', 'grid', 'clues', 'street', 'controls', 'editor', 'worksheet']
  .map((part) => `zebra-${part}`)
  .concat('exact-cover-view', 'exact-cover-editor', 'vitral-puzzle');

/** The custom-elements manifest: the public API of every class that has a `@tag`. */
export function manifestOf(program = sourceProgram()): Cem.Package {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const rank = ({ tagName }: ElementApi): number => ORDER.indexOf(tagName) >>> 0;
  const found = files
    .flatMap((file) => file.statements.filter(ts.isClassDeclaration))
    .flatMap((node) => {
      const api = readClass(node, checker);
      return api ? { api, source: node.getSourceFile().fileName } : [];
    })
    .sort((a, b) => rank(a.api) - rank(b.api));

  const elements = found.map(({ api }) => api);
  for (const { api, source } of found) {
    const folder = source.replace(/[^/]+$/, '');
    const templates = files.filter((file) => file.fileName.startsWith(folder));
    addMissing(api.cssParts, partsPassedOn(templates, elements));
    addWhatAllShare(api, elements[0]);
  }
  return { schemaVersion: '1.0.0', modules: found.flatMap(modulesOf) };
}

export function elementsOf({ modules }: Cem.Package): ElementApi[] {
  return modules.flatMap(({ declarations = [] }) => declarations as ElementApi[]);
}

/** The parts that these files' templates pass on from inner elements, with `exportparts`. */
function partsPassedOn(files: readonly ts.SourceFile[], elements: ElementApi[]): Cem.CssPart[] {
  const uses = files.flatMap(({ text }) => [
    ...text.matchAll(/<([a-z-]+)\s[^<>]*?exportparts="([^"]+)"/g),
  ]);
  return uses.flatMap(([, tag, names]) =>
    (elements.find(({ tagName }) => tagName === tag)?.cssParts ?? [])
      .filter(({ name }) => names.split(/\s*,\s*/).includes(name))
      .map(({ name, description }) => ({ name, description: `From \`<${tag}>\`. ${description}` })),
  );
}

/** Every element follows `lang` and the design tokens, which are documented on the first. */
function addWhatAllShare(api: ElementApi, first: ElementApi): void {
  const language = first.attributes.filter(({ name }) => name === 'lang');
  addMissing(api.attributes, language);
  addMissing(api.cssProperties, first.cssProperties);
}

function addMissing<Named extends { name: string }>(list: Named[], more: readonly Named[]): void {
  for (const item of more) if (!list.some(({ name }) => name === item.name)) list.push(item);
}

function modulesOf({ api, source }: { api: ElementApi; source: string }): Cem.Module[] {
  const file = relative(ROOT, source).replaceAll('\\', '/');
  const path = file.replace(/^src\/(.*)\.ts$/, 'dist/lib/$1.js');
  const declaration = { name: api.name, module: path };
  const classExport = { kind: 'js', name: api.name, declaration } as const;
  return [
    { kind: 'javascript-module', path, declarations: [api], exports: [classExport] },
    {
      kind: 'javascript-module',
      path: `dist/lib/define/${api.tagName}.js`,
      exports: [classExport, { kind: 'custom-element-definition', name: api.tagName, declaration }],
    },
  ];
}
