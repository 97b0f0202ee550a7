import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';
import type { ElementApi } from '../scripts/reference/read-class.js';

interface Documented {
  readonly name: string;
  readonly description?: string;
  readonly default?: string;
  readonly type?: { readonly text: string };
}

/**
 * Fills a story's table from the manifest. Storybook's own reader keys rows by name alone, so the
 * part `controls` would replace the attribute `controls`, and it offers controls that do nothing.
 */
export function apiTable(elements: readonly ElementApi[]): ArgTypesEnhancer {
  return ({ component, argTypes, initialArgs }) => {
    const api = elements.find(({ tagName }) => tagName === component);
    if (!api) return argTypes;
    const isArg = (name: string): boolean => name in argTypes || name in initialArgs;
    const rows: Record<string, StrictInputType> = {};
    const add = (category: string, item: Documented, arg?: string): void => {
      const own = arg ? argTypes[arg] : undefined;
      rows[arg ?? `${category} ${item.name}`] = {
        ...(arg ? controlFor(item.type?.text ?? '') : { control: false }),
        description: item.description,
        ...own,
        name: item.name,
        table: {
          category,
          type: { summary: item.type?.text },
          defaultValue: { summary: item.default },
          ...own?.table,
        },
      };
    };

    for (const attribute of api.attributes) {
      add('attributes', attribute, [attribute.name, attribute.fieldName ?? ''].find(isArg));
    }
    for (const member of api.members) {
      if (member.kind === 'method') add('methods', { ...member, name: `${member.name}()` });
      else if (!member.attribute) add('properties', member, [member.name].find(isArg));
    }
    for (const slot of api.slots) {
      add('content', { ...slot, name: 'children' }, ['content'].find(isArg));
    }
    for (const event of api.events) add('events', event);
    for (const part of api.cssParts) add('parts', part);
    for (const property of api.cssProperties) {
      add('CSS properties', property, [property.name].find(isArg));
    }
    return { ...argTypes, ...rows };
  };
}

function controlFor(type: string): Pick<StrictInputType, 'control' | 'options'> {
  const options = [...type.matchAll(/'(.+?)'/g)].map(([, word]) => word);
  if (options.length === 0) return { control: { type: 'text' } };
  return { control: { type: options.length > 2 ? 'select' : 'inline-radio' }, options };
}
