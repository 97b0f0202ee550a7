import { safeParse, type BaseIssue, type GenericSchema, type InferOutput } from 'valibot';
import { InputError } from './input-error.js';

/** Checks data against a schema, and names each fault by its field. `whole` names the data itself. */
export function checkShape<Schema extends GenericSchema>(
  schema: Schema,
  data: unknown,
  whole: string,
): InferOutput<Schema> {
  const result = safeParse(schema, data, { message: describe });
  if (result.success) return result.output;
  throw new InputError(
    result.issues.map((issue) => ({ place: fieldOf(issue) || whole, cause: issue.message })),
  );
}

function fieldOf(issue: BaseIssue<unknown>): string {
  return (issue.path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

function describe({ expected, received, type }: BaseIssue<unknown>): string {
  if (received === 'undefined') return 'This is missing.';
  if (expected === 'never') return 'There is no such field.';
  return `Expected ${expected ?? type}, found ${received}.`;
}
