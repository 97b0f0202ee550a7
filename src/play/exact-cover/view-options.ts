import { FORMATS, type ProblemFormat } from '../../core/exact-cover/problem.js';
import type { ColumnRule } from '../../core/exact-cover/search.js';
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
  rule: ['fewest', 'leftmost'] satisfies ColumnRule[],
  solutions: ['first', 'all'],
  covered: ['dim', 'fold'],
  mode: ['watch', 'choose', 'exercise'],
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
  return {
    rule: choice('rule'),
    solutions: choice('solutions'),
    covered: choice('covered'),
    mode: choice('mode'),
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
    speed: endless('speed', given.speed, 'full', 1),
  };
}

/** Whether these attributes ask for more than the core that games bundle. */
export function usesPanels({ panels = [], mode, editable }: ViewOptions): boolean {
  return panels.length > 0 || mode !== 'watch' || editable;
}
