import type { Beat } from '../../shared/hint.js';
import { TECHNIQUE_LEVELS, type Technique } from '../deduce/deduction.js';
import { fill, type Template } from '../wording/template.js';
import { cellsAlong, lightsOf } from './beats.js';
import type { Lights } from './lights.js';
import type { Phrases } from './phrases.js';
import {
  cellIn,
  isAboutCell,
  isAmong,
  type CellClaim,
  type Inference,
  type Proof,
} from './proof.js';

const EASIEST_FIRST = Object.keys(TECHNIQUE_LEVELS);

/** The hardest inference of a proof, after which its technique is named. */
export function mainInferenceOf({ inferences }: Proof): Inference {
  const hardness = (inference: Inference): number => EASIEST_FIRST.indexOf(techniqueOf(inference));
  return inferences.reduce((a, b) => (hardness(b) > hardness(a) ? b : a));
}

export function techniqueOf({ rule, premises }: Inference): Technique {
  switch (rule) {
    case 'taken':
    case 'stated':
      return 'outright';
    case 'narrow':
    case 'settle':
    case 'test': {
      const marks = premises.filter(isAboutCell);
      if (marks.length === 0) return 'outright';
      return marks.every(({ isTrue }) => isTrue) ? 'clue-placed' : 'clue-options';
    }
    default:
      return rule;
  }
}

/** The first beat, which says where to look and not what is there. */
export function lookOf(phrases: Phrases, proof: Proof): Beat<Lights> {
  const { words, frame } = phrases;
  const main = mainInferenceOf(proof);
  const premises = main.premises.filter(isAboutCell);
  const [target] = [...main.conclusions.filter(isAboutCell), ...proof.conclusion];
  const subjectsOf = (claims: readonly CellClaim[]): number[] => [
    ...new Set(claims.map(({ value }) => value)),
  ];
  const along = (
    template: Template,
    claims: readonly CellClaim[],
    slots = {},
    lights: Lights = {},
  ): Beat<Lights> => {
    const values = subjectsOf(claims);
    const names = phrases.names(values);
    const category = phrases.category(claims[0].other);
    return {
      text: phrases.sentence(fill(template, { value: names, values: names, category, ...slots })),
      lights: {
        values,
        lines: [...new Set(claims.flatMap((claim) => cellsAlong(frame, claim)))],
        ...lights,
      },
    };
  };

  switch (main.rule) {
    case 'taken':
    case 'last-cell':
      return along(words.lookAtLine, [target]);
    case 'suppose':
      return along(words.lookAtGuess, [target]);
    case 'pair':
    case 'no-overlap':
      return along(words.lookAtTwoLines, premises);
    case 'link': {
      const [tie, copied] = premises;
      const slots = { value: phrases.names([tie.value]), via: phrases.names([tie.other]) };
      return along(words.lookAtLink, [copied], slots, {
        because: [cellIn(tie)],
        values: [tie.value, tie.other],
      });
    }
    case 'stated':
    case 'narrow':
    case 'settle':
    case 'test': {
      const { clues = [] } = lightsOf(frame, main);
      const concluded = proof.inferences.flatMap(({ conclusions }) => conclusions);
      const marks = premises.filter((mark) => !isAmong(mark, concluded));
      return along(
        marks.length > 0 ? words.lookAtClueAndMarks : words.lookAtClue,
        [target],
        { clue: clues[0] + 1, values: phrases.names(subjectsOf(marks)) },
        { clues, because: marks.map(cellIn), values: subjectsOf([target, ...marks]) },
      );
    }
  }
}
