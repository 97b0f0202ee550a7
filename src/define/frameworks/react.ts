// Types alone, for React 19: `import type {} from 'stripes-and-suspects/react'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Events, Props, Tag } from './props.js';

/** React listens for the event that follows `on`, as it is written: `onpuzzle-solved`. */
type Listeners = { [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void };

type Attributes<Element> = Props<Element> &
  Listeners &
  Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props<Element>>;

type Elements = { [Name in Tag]: Attributes<HTMLElementTagNameMap[Name]> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges with React's.
    interface IntrinsicElements extends Elements {}
  }
}
