// What a solver view needs of a zebra puzzle.
export { compactEncoding } from './compact.js';
export { buildingPure } from './pure.js';
