import { DIFFICULTIES } from '../../../core/shared/difficulty.js';
import type { Beat } from '../../hint.js';
import { TECHNIQUE_LEVELS, type Technique } from '../../../core/zebra/deduce/deduction.js';
import { fill, type Template } from '../template.js';
import { cellsAlong, lightsOf } from './beats.js';
import type { Lights } from './lights.js';
import type { Phrases } from './phrases.js';
import {
  cellIn,
  isAboutCell,
  type CellClaim,
  type Inference,
  type Proof,
} from '../../../core/zebra/proof/proof.js';

/** The technique that a proof is named after: the first of its hardest. */
export function techniqueOfProof({ inferences }: Proof): Technique {
  const levelOf = (technique: Technique): number =>
    technique === 'outright' ? -1 : DIFFICULTIES.indexOf(TECHNIQUE_LEVELS[technique]);
  return inferences.map(techniqueOf).reduce((a, b) => (levelOf(b) > levelOf(a) ? b : a));
}

function techniqueOf({ rule, premises }: Inference): Technique {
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
  const [main] = proof.inferences;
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
        lines: cellsAlong(frame, claims),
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
      const hasMarks = premises.length > 0;
      return along(
        hasMarks ? words.lookAtClueAndMarks : words.lookAtClue,
        hasMarks ? premises : [target],
        { clue: clues[0] + 1 },
        { clues, because: premises.map(cellIn) },
      );
    }
  }
}
