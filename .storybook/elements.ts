import manifest from 'virtual:custom-elements';
import type { ElementApi } from '../scripts/reference/read-class.js';

/** The API of each element, as its JSDoc gives it. */
export const ELEMENTS = manifest.modules.flatMap(
  ({ declarations = [] }) => declarations as ElementApi[],
);
