import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../standalone.js';
import { elementsOf, manifestOf } from './manifest.js';
import { descriptionOf, typeTextOf, type ElementApi } from './read-class.js';
import { exportsOf } from './entries.js';

export const REFERENCE = join(ROOT, 'docs/reference.md');

const INTRODUCTION = `# Element reference

<!-- Written by \`npm run docs:reference\`, from the comments of each element's class. -->

Import \`stripes-and-suspects\` for every element, or \`stripes-and-suspects/<tag>\` for one. Each
attribute is also a property, in camel case. A switch is \`on\` or \`off\`, and \`true\` and \`false\`
count as those. Events bubble and are composed. \`custom-elements.json\` has the same data for tools.`;

/** Types that go without saying: text, numbers and switches. */
const PLAIN_TYPES = ['string', 'number', 'boolean', 'null', "'on'", "'off'"];

/** How the manifest marks a part that an inner element passes on. */
const PASSED_ON = /^From `<(.+?)>`/;

interface Row {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
}

/** The text of docs/reference.md. */
export function referenceOf(program: ts.Program): string {
  const elements = elementsOf(manifestOf(program));
  const isShared = ({ name }: Row): boolean =>
    elements.every(({ cssProperties }) => cssProperties.some((own) => own.name === name));
  const firstWith = new Map<string, string>();
  const text = [
    INTRODUCTION,
    elements.map(({ tagName }) => linkTo(tagName)).join(', '),
    ...elements.flatMap((element) => sectionOf(element, isShared, firstWith)),
    '## CSS properties of every element',
    table(['Property', 'Sets'], elements[0].cssProperties.filter(isShared).map(cellsOf)),
    '## Event details',
    detailsOf(program, elements),
  ];
  return `${text.filter(Boolean).join('\n\n')}\n`;
}

/** `firstWith` has the element under which each row was printed, so that none is printed twice. */
function sectionOf(
  element: ElementApi,
  isShared: (cssProperty: Row) => boolean,
  firstWith: Map<string, string>,
): string[] {
  const { tagName, description, slots, attributes, members, events, cssParts } = element;
  const properties = members.flatMap((member): Row | [] => {
    if (member.kind === 'method') return { ...member, name: `.${member.name}()` };
    const description = `${member.description}${member.readonly ? ' Read-only.' : ''}`;
    return member.attribute ? [] : { ...member, name: `.${member.name}`, description };
  });
  const fired = events.map((event) => ({
    ...event,
    type: { text: detailNameOf(event.type.text) },
  }));
  const parts = cssParts.map((part) => ({ ...part, name: `::part(${part.name})` }));
  const styles = [...parts, ...element.cssProperties.filter((property) => !isShared(property))];

  const repeated = new Map<string, string[]>();
  const isNew = (row: Row): boolean => {
    const key = `${row.name} ${row.description}`;
    const first = PASSED_ON.exec(row.description ?? '')?.[1] ?? firstWith.get(key);
    if (first) repeated.set(first, [...(repeated.get(first) ?? []), code(row.name)]);
    else firstWith.set(key, tagName);
    return !first;
  };
  return [
    `## ${code(`<${tagName}>`)}`,
    description,
    ...slots.map(
      ({ name, description }) => `**${name ? `Slot ${code(name)}` : 'Content'}.** ${description}`,
    ),
    table(
      ['Attribute or property', 'Description'],
      [...attributes, ...properties].filter(isNew).map(cellsOf),
    ),
    table(['Event', 'Description'], fired.filter(isNew).map(cellsOf)),
    styles
      .filter(isNew)
      .map((style) => `- ${cellsOf(style).join(': ')}`)
      .join('\n'),
    [...repeated].map(([tag, names]) => `As in ${linkTo(tag)}: ${names.join(', ')}.`).join(' '),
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
        ...cellsOf({
          name: field.name + (field.flags & ts.SymbolFlags.Optional ? '?' : ''),
          type: { text: typeTextOf(checker.getTypeOfSymbol(field), checker) },
          description: descriptionOf(field, checker),
        }),
      ]),
  );
  return table(['Detail', 'Field', 'Description'], rows);
}

function detailNameOf(eventType: string): string {
  return /<(.*)>/.exec(eventType)?.[1] ?? 'null';
}

/** A name and its description, with whatever of the type and the default that does not give. */
function cellsOf({ name, type, description: text = '', default: usual }: Row): string[] {
  const goesUnsaid = !usual || /default|^`o(n|ff)`/.test(text);
  const description = goesUnsaid ? text : `${text} Default: ${code(usual)}.`;
  const types = (type?.text.split(/ \| (?![^(]*\))/) ?? [])
    .filter((one) => !PLAIN_TYPES.includes(one))
    .map((one) => code(one.replaceAll("'", '')))
    .filter((one) => !description.includes(one));
  return [code(name) + (types.length > 0 ? `: ${types.join(', ')}` : ''), description];
}

function linkTo(tagName: string): string {
  return `[${code(`<${tagName}>`)}](#${tagName})`;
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
