// What a game needs its clues compiled for: live clues, following the solver, and the win of a puzzle
// whose solution is not known. Most games need none of it, so it is loaded when it is first needed.
export { clueState, satisfiesClues } from '../../core/zebra/clue-state.js';
export { compactAssignments } from '../../core/zebra/encodings/compact.js';
