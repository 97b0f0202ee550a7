import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { ROOT } from '../standalone.js';
import { elementsOf, manifestOf } from './manifest.js';
import { descriptionOf, typeTextOf, type ElementApi } from './read-class.js';
import { exportsOf } from './entries.js';

export const REFERENCE = join(ROOT, 'docs/reference.md');

const INTRODUCTION = `# Element reference

\`npm run docs:reference\` writes this page from the same data as \`custom-elements.json\`. To change
it, change the comments of the element's class.

Import \`stripes-and-suspects\` for every element, or \`stripes-and-suspects/<tag>\` for one. Each
attribute is also a property, in camel case. Events bubble and are composed.`;

/** The text of docs/reference.md. */
export async function referenceOf(program: ts.Program): Promise<string> {
  const elements = elementsOf(manifestOf(program));
  const isShared = (name: string): boolean =>
    elements.every(({ cssProperties }) => cssProperties.some((own) => own.name === name));
  const shared = elements[0].cssProperties.filter(({ name }) => isShared(name));
  const text = [
    INTRODUCTION,
    elements.map(({ tagName }) => `[${code(`<${tagName}>`)}](#${tagName})`).join(' · '),
    ...elements.flatMap((element) => sectionOf(element, isShared)),
    '## CSS properties of every element',
    'Set these on an element or on any of its ancestors.',
    table(['CSS property', 'Description'], shared.map(described)),
    '## Event details',
    detailsOf(program, elements),
  ];
  const options = { ...(await resolveConfig(REFERENCE)), filepath: REFERENCE };
  return format(text.filter(Boolean).join('\n\n'), options);
}

function sectionOf(element: ElementApi, isShared: (property: string) => boolean): string[] {
  const { tagName, description, slots, attributes, members, events, cssParts } = element;
  const fields = members.flatMap((one) => (one.kind === 'field' && !one.attribute ? one : []));
  const methods = members.filter(({ kind }) => kind === 'method');
  const ownProperties = element.cssProperties.filter(({ name }) => !isShared(name));
  return [
    `## ${code(`<${tagName}>`)}`,
    description,
    ...slots.map((slot) => `**Content.** ${slot.description}`),
    table(['Attribute', 'Type', 'Description'], attributes.map(typed)),
    table(
      ['Property', 'Type', 'Description'],
      fields.map((field) =>
        typed({
          ...field,
          description: `${field.description}${field.readonly ? ' Read-only.' : ''}`,
        }),
      ),
    ),
    table(
      ['Method', 'Description'],
      methods.map((method) => described({ ...method, name: `${method.name}()` })),
    ),
    table(
      ['Event', 'Detail', 'Description'],
      events.map((event) => typed({ ...event, type: { text: detailNameOf(event.type.text) } })),
    ),
    table(['Part', 'Description'], cssParts.map(described)),
    table(['CSS property', 'Description'], ownProperties.map(described)),
  ];
}

function detailsOf(program: ts.Program, elements: readonly ElementApi[]): string {
  const checker = program.getTypeChecker();
  const names = elements.flatMap(({ events }) => events.map(({ type }) => detailNameOf(type.text)));
  const details = exportsOf(program, '.').filter(({ name }) => names.includes(name));
  const rows = details.flatMap((detail) =>
    checker
      .getDeclaredTypeOfSymbol(checker.getAliasedSymbol(detail))
      .getProperties()
      .map((field, index) => [
        index === 0 ? code(detail.name) : '',
        ...typed({
          name: field.name + (field.flags & ts.SymbolFlags.Optional ? '?' : ''),
          type: { text: typeTextOf(checker.getTypeOfSymbol(field), checker) },
          description: descriptionOf(field, checker),
        }),
      ]),
  );
  return table(['Detail', 'Field', 'Type', 'Description'], rows);
}

function detailNameOf(eventType: string): string {
  return /<(.*)>/.exec(eventType)?.[1] ?? 'null';
}

interface Row {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
}

function described({ name, description = '' }: Row): string[] {
  return [code(name), description];
}

function typed({ name, type, description = '' }: Row): string[] {
  return [code(name), (type?.text.split(' | ') ?? []).map(code).join(', '), description];
}

function code(text: string): string {
  return `\`${text}\``;
}

function table(heads: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replace(/\n+/g, ' ')).join(' | ')} |`;
  return [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
}
