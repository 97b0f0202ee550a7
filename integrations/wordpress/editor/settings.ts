import type { ReactElement } from 'react';
import * as wp from './wordpress.js';

export interface BlockMetadata {
  readonly title: string;
  readonly attributes: Readonly<Record<string, { type: string; enum?: readonly string[] }>>;
}

const LABELS: Readonly<Record<string, readonly [label: string, help?: string]>> = {
  seed: ['Seed', 'Any word. It names one puzzle for good; "daily" gives a new one each day.'],
  houses: ['Houses'],
  categories: ['Categories'],
  difficulty: ['Difficulty', '"weekly" is for a daily puzzle: it rises from Monday to Saturday.'],
  timezone: [
    'Time zone',
    'Where a daily puzzle\'s day begins: "local", or a name such as Europe/Lisbon.',
  ],
  topic: ['Topic'],
  chapter: ['Chapter', 'With no chapter, seed or size, readers get the whole campaign.'],
  rows: ['Rows'],
  cols: ['Columns'],
  hints: ['Hints'],
  check: ['Check button'],
  solver: ['Show solver button'],
  sound: ['Sound'],
  save: ["Keep the reader's progress"],
  'print-answer': ['Print the answer'],
  lang: ['Language', 'en, pt-BR, es or de.'],
  text: ['Your own', 'A Vitral level as JSON, or a matrix for Algorithm X.'],
  example: ['Example', 'knuth, colors, queens-4, langford-4, pentominoes-6x10, sudoku-4…'],
  format: ['Format of your own'],
  panels: ['Panels', 'Any of: picture code solutions tree links trace settings'],
  mode: ['Mode'],
  rule: ['Column to branch on'],
  solutions: ['Solutions'],
  covered: ['Covered rows and columns'],
  'start-at': ['Start at', 'A step, or "end".'],
  speed: ['Speed', 'Steps a second, or "full".'],
  controls: ['Controls'],
  editable: ['Readers can edit'],
  autoplay: ['Play at once'],
};

/** What the element does without the attribute. */
const DEFAULTS: Readonly<Record<string, string>> = {
  seed: 'none',
  houses: '4',
  categories: '4',
  difficulty: 'medium',
  timezone: 'UTC',
  topic: 'street',
  chapter: 'all',
  rows: 'by difficulty',
  cols: 'by difficulty',
  hints: 'on',
  check: 'on',
  solver: 'on',
  sound: 'off',
  save: 'on',
  'print-answer': 'off',
  lang: "the site's",
  text: 'none',
  example: 'knuth',
  format: 'recognised',
  panels: 'picture, if any',
  mode: 'watch',
  rule: 'fewest',
  solutions: 'first',
  covered: 'dim',
  'start-at': '0',
  speed: '1',
  controls: 'on',
  editable: 'off',
  autoplay: 'off',
};

/** The sidebar, with a field for each of the named attributes. */
export function settings(
  metadata: BlockMetadata,
  names: readonly string[],
  { attributes, setAttributes }: wp.BlockProps,
): ReactElement {
  const fields = names.map((name) => {
    const [label, help] = LABELS[name];
    const byDefault = `${wp.translate('Default')}: ${wp.translate(DEFAULTS[name])}`;
    const field = {
      key: name,
      label: wp.translate(label),
      help: help && wp.translate(help),
      value: attributes[name] ?? '',
      onChange: (value: string) => setAttributes({ [name]: value }),
    };
    const choices = metadata.attributes[name].enum;
    if (choices) {
      const options = ['', ...choices].map((value) => ({
        value,
        label: value ? wp.translate(value) : byDefault,
      }));
      return wp.createElement(wp.SelectControl, { ...field, options });
    }
    const typed = { ...field, placeholder: byDefault };
    if (name !== 'text') return wp.createElement(wp.TextControl, typed);
    const className = 'stripes-and-suspects-code';
    return wp.createElement(wp.TextareaControl, { ...typed, rows: 8, className });
  });
  const panel = wp.createElement(wp.PanelBody, { title: wp.translate('Settings') }, fields);
  return wp.createElement(wp.InspectorControls, null, panel);
}
