// Writes docs/reference.md.
import { writeFileSync } from 'node:fs';
import { sourceProgram } from '../build/program.js';
import { REFERENCE, referenceOf } from './markdown.js';

writeFileSync(REFERENCE, referenceOf(sourceProgram()));
