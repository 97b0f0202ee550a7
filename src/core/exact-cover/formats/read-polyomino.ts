import { atLine, InputError, refuseIfAny } from '../../shared/input-error.js';
import type { Piece, Shape } from '../boards/polyomino.js';
import { columnLetters } from '../names.js';
import { linesOf, type Line } from './lines.js';

const MOST_SQUARES = 1000;

interface Drawing {
  readonly line: number;
  readonly shape: Shape;
  /** The different characters that it is drawn with. */
  readonly characters: string;
}

/** Reads blocks of text that are parted by blank lines: the board, and then each piece. */
export function readPolyomino(text: string): { board: Shape; pieces: Piece[] } {
  const [board, ...pieces] = blocksOf(text).map(drawingOf);
  if (pieces.length === 0) {
    const cause = 'Draw the board and then each piece, with a blank line before each piece.';
    throw new InputError(atLine(board?.line ?? 1, cause));
  }
  if (pieces.length > MOST_SQUARES)
    throw new InputError(atLine(pieces[MOST_SQUARES].line, 'There can be 1,000 pieces at most.'));
  refuseIfAny(
    [board, ...pieces].flatMap(({ line, shape }, index) => {
      if (shape.length === 0) return atLine(line, 'This block has no squares.');
      if (shape.length > MOST_SQUARES)
        return atLine(line, 'A board or a piece can have 1,000 squares at most.');
      if (index === 0 || isJoined(shape)) return [];
      return atLine(
        line,
        'This piece is in several parts. Draw each piece under a blank line of its own.',
      );
    }),
  );
  const letters = pieces.map(({ characters }) => characters);
  const areNames =
    new Set(letters).size === pieces.length && letters.every((name) => /^\p{L}$/u.test(name));
  return {
    board: board.shape,
    pieces: pieces.map(({ shape }, i) => ({
      name: areNames ? letters[i] : columnLetters(i),
      shape,
    })),
  };
}

/** The runs of lines that have no blank line between them. */
export function blocksOf(text: string): Line[][] {
  const blocks: Line[][] = [];
  let previous = -1;
  for (const line of linesOf(text)) {
    if (line.line > previous + 1) blocks.push([]);
    blocks[blocks.length - 1].push(line);
    previous = line.line;
  }
  return blocks;
}

function drawingOf(lines: readonly Line[]): Drawing {
  const squares = lines.flatMap(({ text }, y) =>
    // Blog engines turn three dots into one character, and an emoji may carry an unseen selector.
    [...text.replaceAll('…', '...').replaceAll('\ufe0f', '')].flatMap((character, x) =>
      /[\s.]/.test(character) ? [] : { x, y, character },
    ),
  );
  const left = squares.reduce((least, { x }) => Math.min(least, x), Infinity);
  return {
    line: lines[0].line,
    shape: squares.map(({ x, y }) => [x - left, y - squares[0].y]),
    characters: [...new Set(squares.map(({ character }) => character))].join(''),
  };
}

/** Whether every square touches the rest, at least by a corner. */
function isJoined(shape: Shape): boolean {
  const apart = new Set(shape.slice(1).map(String));
  const reached = [shape[0]];
  for (const [x, y] of reached) {
    for (const i of [x - 1, x, x + 1]) {
      for (const j of [y - 1, y, y + 1]) if (apart.delete(`${i},${j}`)) reached.push([i, j]);
    }
  }
  return apart.size === 0;
}
