import type { ArgTypesEnhancer, StrictArgTypes, StrictInputType } from 'storybook/internal/types';
import type { ElementApi } from '../scripts/reference/read-class.js';

interface Documented {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
}

/**
 * Fills the tables from the manifest. A docs page lists the element's whole API. A story has a
 * control only for each of its `args`, which may be `undefined`: most attributes do nothing beside
 * some other, as `houses` does beside a written puzzle.
 */
export function apiTable(elements: readonly ElementApi[]): ArgTypesEnhancer {
  return ({ id, component, argTypes, initialArgs }) => {
    const api = elements.find(({ tagName }) => tagName === component);
    const rows = api ? rowsOf(api) : {};
    const args = Object.keys(initialArgs);
    const isDocsPage = !id.includes('--');
    if (isDocsPage) {
      // Storybook puts a row for each arg first. Those are hidden, and the API has keys of its own.
      const listed = Object.entries(rows).map(([key, row]) => [`API ${key}`, row]);
      return Object.fromEntries([...args.map(hiddenRow), ...listed]);
    }
    return Object.fromEntries(
      args.map((arg) => {
        const [row, own] = [rows[arg], argTypes[arg]];
        const table = { ...row?.table, ...own?.table };
        const type = initialArgs[arg] === undefined ? { type: { name: 'string' } as const } : {};
        return [arg, { ...type, ...row, ...own, name: row?.name ?? arg, table }];
      }),
    );
  };
}

function hiddenRow(name: string): [string, StrictInputType] {
  return [name, { name, table: { disable: true } }];
}

/** Storybook's own reader keys rows by name alone, so the part `controls` would replace the attribute. */
function rowsOf(api: ElementApi): StrictArgTypes {
  const rows: StrictArgTypes = {};
  const add = (category: string, item: Documented, key = `${category} ${item.name}`): void => {
    rows[key] = {
      ...controlFor(item.type?.text ?? ''),
      name: item.name,
      description: item.description,
      table: {
        category,
        type: { summary: item.type?.text },
        defaultValue: { summary: item.default },
      },
    };
  };

  for (const attribute of api.attributes) {
    add('attributes', attribute, attribute.fieldName ?? attribute.name);
  }
  for (const member of api.members) {
    if (member.kind === 'method') add('methods', { ...member, name: `${member.name}()` });
    else if (!member.attribute) add('properties', member);
  }
  for (const slot of api.slots) add('content', { ...slot, name: 'children' }, 'content');
  for (const event of api.events) add('events', event);
  for (const part of api.cssParts) add('parts', part);
  for (const property of api.cssProperties) add('CSS properties', property);
  return rows;
}

function controlFor(type: string): Pick<StrictInputType, 'control' | 'options'> {
  const options = [...type.matchAll(/'(.+?)'/g)].map(([, word]) => word);
  if (options.length === 0) return { control: { type: 'text' } };
  return { control: { type: options.length > 2 ? 'select' : 'inline-radio' }, options };
}
