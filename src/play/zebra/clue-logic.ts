// What a game has to understand its puzzle for: live clues, following the solver, answering the
// question, and a win where the solution is not known. It is loaded when it is first needed.
export { clueState, satisfiesClues } from '../../core/zebra/clue-state.js';
export { compactAssignments } from '../../core/zebra/encodings/compact.js';
export { endingOf } from '../../language/zebra/ending.js';
