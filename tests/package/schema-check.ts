import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';

export function readSchema(name: string) {
  const file = new URL(`../../schemas/${name}.schema.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** A function that gives a schema's complaints about data as JSON would carry it, or '' for none. */
export function complaintsOf(name: string) {
  const ajv = new Ajv({ strictTypes: false });
  const validate = ajv.compile(readSchema(name));
  return (data: unknown) =>
    validate(JSON.parse(JSON.stringify(data))) ? '' : ajv.errorsText(validate.errors);
}
