import { existsSync, readFileSync } from 'node:fs';
import type ts from 'typescript';
import { ENTRIES, exportsOf } from '../../scripts/reference/entries.js';
import { elementsOf, manifestOf } from '../../scripts/reference/manifest.js';

export const PINNED = new URL('public-names.txt', import.meta.url);

export function pinnedNames() {
  return existsSync(PINNED) ? readFileSync(PINNED, 'utf8').split(/\r?\n/).filter(Boolean) : [];
}

/** Every name that people can rely on, one to a line. */
export function publicNames(program: ts.Program) {
  const imports = [...ENTRIES.keys()].flatMap((subpath) => {
    const entry = subpath.replace('.', 'stripes-and-suspects');
    return [entry, ...exportsOf(program, subpath).map(({ name }) => `${entry} export ${name}`)];
  });
  const elements = elementsOf(manifestOf(program)).flatMap((element) => {
    const tag = `<${element.tagName}>`;
    const lists = {
      attribute: element.attributes,
      property: element.members.filter(({ kind }) => kind === 'field'),
      method: element.members.filter(({ kind }) => kind === 'method'),
      event: element.events,
      part: element.cssParts,
      css: element.cssProperties,
    };
    const named = Object.entries(lists).flatMap(([kind, list]) =>
      list.map(({ name }) => `${tag} ${kind} ${name}`),
    );
    return [tag, ...named];
  });
  return [...imports, ...elements];
}
