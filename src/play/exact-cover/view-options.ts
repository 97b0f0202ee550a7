import { FORMATS, type ProblemFormat } from '../../core/exact-cover/problem.js';
import {
  readChoice,
  readSwitch,
  readText,
  readWhole,
  type AttributeValue,
} from '../shared/attributes.js';

export const PANELS = [
  'picture',
  'code',
  'solutions',
  'tree',
  'links',
  'trace',
  'settings',
] as const;
export type PanelName = (typeof PANELS)[number];

/** The attributes that are one of a few words. The first word is the default. */
export const CHOICES = {
  rule: ['fewest', 'leftmost', 'both'],
  solutions: ['first', 'all'],
  covered: ['dim', 'fold'],
  mode: ['watch', 'choose', 'exercise', 'build'],
  encoding: ['compact', 'pure'],
} as const;

export type Choices = { readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** The view's attributes, checked, with their defaults filled in. */
export interface ViewOptions extends Choices {
  readonly format?: ProblemFormat;
  /** `undefined` where the author names none: then a problem that has a board shows it. */
  readonly panels?: readonly PanelName[];
  readonly controls: boolean;
  readonly editable: boolean;
  readonly autoplay: boolean;
  readonly startAt: number;
  /** Steps a second. */
  readonly speed?: number;
  /** The link to a student's exercise, while that is shown in place of the reader's own. */
  readonly replay?: string;
}

export function readViewOptions(given: {
  readonly [Name in keyof ViewOptions]?: AttributeValue;
}): ViewOptions {
  const choice = <Name extends keyof Choices>(name: Name): Choices[Name] =>
    (readChoice(name, given[name], CHOICES[name]) ?? CHOICES[name][0]) as Choices[Name];
  const endless = (
    name: string,
    value: AttributeValue,
    word: string,
    least: number,
  ): number | undefined =>
    readText(value)?.toLowerCase() === word ? Infinity : readWhole(name, value, least);
  const panels = readText(given.panels)?.split(/[\s,]+/) ?? [];
  const [rule, mode] = [choice('rule'), choice('mode')];
  const isRace = rule === 'both' && mode === 'watch';
  return {
    rule: rule === 'both' && !isRace ? 'fewest' : rule,
    // Two rules are compared by their whole trees.
    solutions: isRace && !given.solutions ? 'all' : choice('solutions'),
    covered: choice('covered'),
    mode,
    encoding: choice('encoding'),
    format: readChoice('format', given.format, FORMATS),
    panels:
      given.panels === undefined || given.panels === null
        ? undefined
        : [...new Set(panels.flatMap((panel) => readChoice('panels', panel, PANELS) ?? []))],
    controls: readSwitch('controls', given.controls, true),
    editable: readSwitch('editable', given.editable, false),
    autoplay: readSwitch('autoplay', given.autoplay, false),
    startAt: endless('start-at', given.startAt, 'end', 0) ?? 0,
    speed: /^0?\.\d*[1-9]\d*$/.test(`${given.speed}`)
      ? Number(given.speed)
      : endless('speed', given.speed, 'full', 1),
  };
}

/** Whether these attributes ask for more than the core that games bundle. */
export function usesPanels({ panels = [], mode, rule, editable }: ViewOptions): boolean {
  return panels.length > 0 || mode !== 'watch' || rule === 'both' || editable;
}

/** What the core can do of these options, until the code for the rest has come. */
export function withoutPanels(options: ViewOptions): ViewOptions {
  return { ...options, mode: 'watch', rule: options.rule === 'both' ? 'fewest' : options.rule };
}

/** Whether the reader picks each column and row. */
export function isChoosing({ mode, controls }: ViewOptions): boolean {
  return controls && (mode === 'choose' || mode === 'exercise');
}
