import { parsePuzzle, toHtml } from 'stripes-and-suspects/zebra';

const puzzle = parsePuzzle(`# Three neighbours

Name: Ada, Ben, Cleo
Pet: cat, fox, zebra

1. Ben has the fox.
2. Ada does not have the cat.

Who has the zebra?`);

export const markup = toHtml(puzzle);
