import assert from 'node:assert/strict';
import { InputError, parseProblem, type ProblemFormat } from '../../../src/define/exact-cover.js';

/** The same text as editors, blog engines and indented markup hand it on. */
export function retypings(text: string): string[] {
  return [
    text,
    `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
    `\n${text.replace(/^/gm, '    ')}\n  `,
    `\n${text.replace(/^/gm, '\t\t')}\n\t`,
    text.replaceAll('\n', ' \n\n'),
    `\`\`\`text\n${text}\n\`\`\``,
    text.replaceAll(' ', '\u00a0'),
    text.replace(/"([^"]*)"/g, '“$1”').replaceAll("'", '’'),
  ];
}

export function assertRefused(
  input: string | [text: string, format: ProblemFormat],
  ...faults: [line: number, cause: RegExp][]
): void {
  const [text, format] = typeof input === 'string' ? [input] : input;
  assert.throws(
    () => parseProblem(text, { format }),
    (error) => {
      assert.ok(error instanceof InputError);
      const lines = error.problems.map(({ line }) => line);
      const expected = faults.map(([line]) => line);
      assert.deepEqual(lines, expected, `${text.slice(0, 80)}\n${error.message}`);
      faults.forEach(([, cause], index) => assert.match(error.problems[index].cause, cause));
      assert.ok(error.message.startsWith(`line ${faults[0][0]}: `));
      return true;
    },
    text.slice(0, 80),
  );
}
