// Controls that the manifest cannot give. A story has one for each of its `args`.

export const LANG = { control: 'inline-radio', options: ['en', 'de', 'es', 'pt-BR'] } as const;

/** `weekly` is left out: it is an error for any puzzle but a daily one. */
export const DIFFICULTY = {
  control: 'select',
  options: ['easy', 'medium', 'hard', 'expert'],
} as const;

/** For an arg that the story depends on. */
export const FIXED = { table: { disable: true } } as const;

/** For a story whose `seed` is `daily`. */
export const DAILY_CONTROLS = {
  seed: FIXED,
  difficulty: { options: [...DIFFICULTY.options, 'weekly'] },
};

export const between = (min: number, max: number) =>
  ({ control: { type: 'range', min, max } }) as const;

/** Args that have a control, and no value until it is used. */
export function unset<Name extends string>(...names: Name[]): { [Key in Name]?: undefined } {
  return Object.fromEntries(names.map((name) => [name, undefined])) as {
    [Key in Name]?: undefined;
  };
}

/** For a recipe, which has no controls: the panel opens on its code. */
export const CODE_FIRST = { controls: { disable: true }, actions: { disable: true } };
