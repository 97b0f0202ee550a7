import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type ts from 'typescript';
import { ROOT } from '../standalone.js';

const targets: Record<string, string | { default: string }> = JSON.parse(
  readFileSync(join(ROOT, 'package.json'), 'utf8'),
).exports;

/** The source file of each module that the package exports, by its subpath: `.`, `./zebra`, … */
export const ENTRIES: ReadonlyMap<string, string> = new Map(
  Object.entries(targets).flatMap(([subpath, target]) =>
    typeof target === 'string'
      ? []
      : [[subpath, target.default.replace(/^\.\/dist\/lib\/(.*)\.js$/, 'src/$1.ts')]],
  ),
);

/** The values and types that an entry exports. */
export function exportsOf(program: ts.Program, subpath: string): ts.Symbol[] {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(join(ROOT, ENTRIES.get(subpath) ?? ''));
  if (!file) throw new Error(`The entry ${subpath} has no source.`);
  const module = checker.getSymbolAtLocation(file);
  return module ? checker.getExportsOfModule(module) : [];
}
