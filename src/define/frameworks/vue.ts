// Types alone, for Vue 3: `import type {} from 'stripes-and-suspects/vue'`.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Events, Props, Tag } from './props.js';

type Emits = { [Name in keyof Events]: (event: Events[Name]) => void };

/** The checker looks for `@puzzle-solved` among the props, as `onPuzzleSolved`. */
type Listeners = { [Name in keyof Events as `on${PascalCase<Name>}`]?: Emits[Name] };

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue's checker reads a custom element as a component with these two members. */
type Component<Element> = new () => Element & {
  $props: Props<Element> & Listeners & Omit<HTMLAttributes, keyof Props<Element>> & PublicProps;
  $emit: EmitFn<Emits>;
};

type Elements = { [Name in Tag]: Component<HTMLElementTagNameMap[Name]> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges with Vue's.
  interface GlobalComponents extends Elements {}
}
