import type { Example } from '../../core/exact-cover/boards/board.js';
import { EXAMPLE_NAMES, exampleNamed } from '../../core/exact-cover/boards/examples.js';
import { checkProblem } from '../../core/exact-cover/check-problem.js';
import { parseExample } from '../../core/exact-cover/parse-problem.js';
import type { ProblemFormat } from '../../core/exact-cover/problem.js';
import { badAttribute } from '../../play/shared/attributes.js';
import type { Source } from '../shared/source-controller.js';

/** The problem that an author gave as text, as data, or by the name of an example. */
export function readExample(source: Source, name = '', format?: ProblemFormat): Example {
  if (source.kind === 'text') return parseExample(source.text, format);
  if (source.kind === 'data') return { problem: checkProblem(source.data) };
  const example = exampleNamed(name);
  if (!example) throw badAttribute('example', name, `one of ${EXAMPLE_NAMES}`);
  return example;
}
