// Tries the controls of the story that is playing.
import { page, settled } from './site.js';

interface Control {
  readonly name: string;
  readonly initial?: unknown;
  readonly options?: readonly unknown[];
  readonly control: { readonly type: string; readonly min?: number; readonly max?: number };
}

const STORY = '__STORYBOOK_PREVIEW__.currentRender.story';

/** These change the tag at once, but what is drawn only later: in a menu, in play, or by CSS. */
const ACTS_LATER = /^(sound|solver|speed|solutions|autoplay|covered|timezone|--.*)$/;

/** What to type into a text control, where a digit will not do. */
const TEXTS: Readonly<Record<string, string>> = { panels: 'trace', marks: 'House 2 = fox' };

/** Each control is tried once for the stories that have the same render and the same controls. */
const tried = new Set<string>();

/** Names each control that changes nothing, and each value on offer that is an error. */
export async function faultsOfControls(id: string): Promise<string[]> {
  await settled();
  const controls = await controlsOf();
  const initial = Object.fromEntries(controls.map((one) => [one.name, one.initial]));
  const before = await drawn();
  const render = await page.evaluate(`String(${STORY}.originalStoryFn)`);
  const faults: string[] = [];
  for (const control of controls) {
    const { name } = control;
    const key = JSON.stringify([render, Object.keys(initial), name, control.options]);
    if (tried.has(key)) continue;
    tried.add(key);
    let hasEffect = false;
    for (const value of valuesOf(control)) {
      await setArgs(id, { ...initial, [name]: value });
      faults.push(...(await settled()).map((error) => `${name}=${value}: ${error}`));
      const { tags, inside } = await drawn();
      hasEffect ||= ACTS_LATER.test(name) ? tags !== before.tags : inside !== before.inside;
    }
    if (!hasEffect) faults.push(`${name} does nothing.`);
  }
  await setArgs(id, initial);
  return faults;
}

function controlsOf() {
  return page.evaluate(`(({ argTypes, initialArgs, parameters }) =>
    Object.entries(parameters.controls?.disable ? {} : argTypes)
      .filter(([, { control, table }]) => control && !table?.disable)
      .map(([name, { control, options }]) => ({ name, control, options, initial: initialArgs[name] }))
  )(${STORY})`) as Promise<Control[]>;
}

function valuesOf({ name, initial, options, control }: Control): unknown[] {
  const others = (values: readonly unknown[]) => values.filter((value) => value !== initial);
  if (name === 'lang') return others(['de', 'es']).slice(0, 1);
  if (name === 'content') return [initial ? '' : 'A B\nA\nB'];
  if (options) return others(options);
  // The largest zebra puzzles take seconds to make, and have tests of their own.
  if (/^(houses|categories|count)$/.test(name))
    return others([control.min, control.min! + 1]).slice(0, 1);
  if (control.type === 'range') return others([control.min, control.max]);
  return control.type === 'color' ? ['#123456'] : others([TEXTS[name] ?? '1', '3']).slice(0, 1);
}

async function setArgs(storyId: string, args: Record<string, unknown>) {
  // Entries, because JSON would drop the args that go back to undefined.
  const entries = JSON.stringify(Object.entries(args));
  await page.evaluate(`new Promise((done) => {
    const updatedArgs = Object.fromEntries(${entries}.map(([name, value]) => [name, value ?? undefined]));
    __STORYBOOK_ADDONS_CHANNEL__.once('storyArgsUpdated', () => done());
    __STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', { storyId: '${storyId}', updatedArgs });
  })`);
}

/** The story's own markup, and all that its elements draw. */
function drawn() {
  return page.$eval('#storybook-root', (root) => {
    const insideOf = (node: Element | ShadowRoot): string[] =>
      [...node.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
        shadowRoot ? [shadowRoot.innerHTML, ...insideOf(shadowRoot)] : [],
      );
    return { tags: root.innerHTML, inside: insideOf(root).join() };
  });
}
