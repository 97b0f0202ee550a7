// What a template may write on our tags. It is derived from the classes, so it cannot go stale.
import type { LitElement } from 'lit';

// An export, since the compiler leaves an unused import out of the declarations, and the tags with it.
export type * from '../index.js';

export type Tag = Extract<
  keyof HTMLElementTagNameMap,
  | `zebra-${'puzzle' | 'grid' | 'clues' | 'street' | 'controls' | 'editor' | 'worksheet'}`
  | `exact-cover-${'view' | 'editor'}`
  | 'vitral-puzzle'
>;

/** Every event bubbles, so any of our tags may hear any of them. */
export type Events = Pick<
  GlobalEventHandlersEventMap,
  Extract<keyof GlobalEventHandlersEventMap, `${'puzzle' | 'cover'}-${string}`>
>;

/** Each property that can be set, under its own name and under its attribute's. */
export type Props<Element> = {
  [Name in Settable<Element> as Name | Dashed<Name>]?: Element[Name];
};

type Settable<Element> = {
  [Name in keyof Element]-?: Element[Name] extends (...args: never) => unknown ? never : Name;
}[Exclude<keyof Element, keyof LitElement | 'current' | 'progress' | 'game'>];

/** `startAt` as `start-at`. */
type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;
