// Adds new public names to public-names.txt. It removes none: to break a promise, delete its line.
import { writeFileSync } from 'node:fs';
import { sourceProgram } from '../../scripts/build/program.js';
import { PINNED, pinnedNames, publicNames } from './public-names.js';

const before = pinnedNames();
const names = [...new Set([...before, ...publicNames(sourceProgram())])].sort();
writeFileSync(PINNED, `${names.join('\n')}\n`);
console.log(`${names.length} names are pinned, ${names.length - before.length} of them new.`);
