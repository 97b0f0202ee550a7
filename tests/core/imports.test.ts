import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

function importsOf(file: string) {
  const paths = readFileSync(join(SOURCE, file), 'utf8').matchAll(
    /(?:from |import |import\()'(\.[^']+)\.js'/g,
  );
  return [...paths].map(([, path]) => join(file, '..', `${path}.ts`));
}

it('has no circle of imports, by types or import() either', () => {
  const cleared = new Set<string>();
  const visit = (file: string, way: string[]) => {
    assert.ok(!way.includes(file), [...way.slice(way.indexOf(file)), file].join(' → '));
    if (cleared.has(file)) return;
    for (const other of importsOf(file)) visit(other, [...way, file]);
    cleared.add(file);
  };
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
  for (const file of files) if (file.endsWith('.ts')) visit(file, []);
  assert.ok(importsOf(join('define', 'auto.ts')).length > 10, 'Imports are not being found.');
});
