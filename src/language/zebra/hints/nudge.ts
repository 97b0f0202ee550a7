// The first beat of a hint, which says what can be found and where to start, and gives nothing away.
import type { Proof } from '../../../core/zebra/deduce/next-proof.js';
import { cellsOnLine } from '../../../core/zebra/deduce/statements.js';
import type { Beat } from '../../hint.js';
import { fill, joined, withValue } from '../template.js';
import type { Lights } from './lights.js';
import type { HintWording } from './wording.js';

export function nudgeFor(wording: HintWording, { steps, goal }: Proof): Beat<Lights> {
  const { words, voice, frame } = wording;
  const textOf = (...clauses: string[]): string =>
    clauses.map((clause) => voice.sentence(clause)).join(' ');
  if (!goal) {
    const clues = [...new Set(steps.flatMap((step) => step.clues))];
    const numbers = joined(
      clues.map((clue) => String(clue + 1)),
      voice.language.grammar.and,
    );
    const plain = withValue(words.plainClues[clues.length === 1 ? 0 : 1], numbers);
    return { text: textOf(plain, words.findTheirCells), lights: { clues: clues.slice(0, 1) } };
  }

  // A last cell is found along its own line. Otherwise the question is about a value, not a house.
  const [
    {
      value: subject,
      others: [other],
    },
  ] = goal.conclusions;
  const [value, across] =
    subject < frame.size && goal.technique !== 'last-cell' ? [other, subject] : [subject, other];
  const asksForPlace = goal.yes.length > 0 && across < frame.size;
  const { text: start, clues = [], values = [] } = startOf(wording, steps, value);
  const question = asksForPlace
    ? questionAbout(wording, value)
    : withValue(words.askAbout, voice.who(value));
  return {
    text: textOf(question, start),
    lights: {
      clues,
      values: [value, ...values],
      lines: cellsOnLine(frame, value, frame.categoryOf[across]),
    },
  };
}

/** Points at the first clue that the steps use, or at the marks that they start from. */
function startOf(
  { words, voice }: HintWording,
  steps: Proof['steps'],
  asked: number,
): { text: string; clues?: number[]; values?: number[] } {
  if (steps.some(({ technique }) => technique === 'suppose')) return { text: words.startWithGuess };
  const [clue] = steps.flatMap((step) => step.clues);
  if (clue !== undefined)
    return { text: fill(words.startWithClue, { clue: clue + 1 }), clues: [clue] };
  const { value } = steps[0].premises[steps[0].premises.length - 1];
  return value === asked
    ? { text: words.startWithMarks }
    : { text: withValue(words.startWithValue, voice.who(value)), values: [value] };
}

function questionAbout({ words, voice }: HintWording, value: number): string {
  if (voice.isStreet(0)) {
    const house = voice.house(value);
    if (house) return withValue(words.askHouse, house);
    return withValue(voice.isPlain ? words.askPlace : words.askHome, voice.who(value));
  }
  return voice.phrasesOf(0)?.who === '{}'
    ? withValue(words.askWho, voice.does([value]))
    : withValue(words.askAbout, voice.who(value));
}
