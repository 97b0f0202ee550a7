// German, for every element. Each export is a section of the language registry.
export { common } from './common.js';
export { editor } from './editor.js';
export { game } from './game.js';
export { puzzle } from './puzzle.js';
export { view } from './view.js';
export { vitral } from './vitral.js';
export { zebra } from './zebra.js';
