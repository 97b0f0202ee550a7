import './whodunnit.js';

export { ZebraPuzzle } from './zebra-full-game.js';
