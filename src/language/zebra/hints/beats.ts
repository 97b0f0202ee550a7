import type { Beat } from '../../hint.js';
import { cellOf, type Cell, type Marks } from '../../../core/zebra/cell.js';
import type { Frame } from '../../../core/zebra/frame.js';
import { crossedOut } from '../../../core/zebra/game.js';
import { fill, withValue } from '../template.js';
import type { Lights } from './lights.js';
import { fitsBeat, type Phrases } from './phrases.js';
import { cellIn, isAboutCell, isAmong } from '../../../core/zebra/proof/proof.js';
import type { CellClaim, Claim, Inference, Proof } from '../../../core/zebra/proof/proof.js';
import { clashReason, reasonFor } from './reasons.js';
import { Told } from './told.js';

/** The beats that tell a proof: one for each inference, or more where it has too many words. */
export function beatsOf(phrases: Phrases, proof: Proof, marks: Marks): Beat<Lights>[] {
  const { words } = phrases;
  const isOnGrid = shownBy(marks, phrases.frame.size);
  const beats: Beat<Lights>[] = [];
  /** What has been concluded and stands, but for the move itself. It is drawn in ghost marks. */
  const drawn: Claim[] = [];

  /** What is `concluded` gets its ghost marks at the last beat, and `opening` is lit before that. */
  function say(
    clauses: readonly string[],
    lights: Lights,
    concluded: readonly Claim[] = [],
    opening = lights,
  ): string {
    const sentences = clauses.filter(Boolean).map((clause) => phrases.sentence(clause));
    packed(sentences).forEach((text, index, { length }) => {
      if (index === length - 1) drawn.push(...concluded);
      const supposed = drawn
        .filter(isAboutCell)
        .filter((claim) => !isOnGrid(claim))
        .map((claim) => [cellIn(claim), claim.isTrue ? 'yes' : 'no'] as const);
      beats.push({ text, lights: { ...(index === 0 && length > 1 ? opening : lights), supposed } });
    });
    return sentences.at(-1) ?? '';
  }

  function tell(told: Told, inference: Inference): Told {
    const { conclusions, premises } = inference;
    const kept = conclusions.filter(
      (claim) => told.mood === 'would' || !isAmong(claim, proof.conclusion),
    );
    if (inference.rule === 'suppose') {
      playOut(told, inference);
      const clauses = told
        .conclusions(conclusions)
        .map((each) => withValue(words.wrongGuess, each));
      return told.concluding(conclusions, say(clauses, lightsOn([], conclusions), kept));
    }
    const clauses = reasonFor(told, inference, kept.length < conclusions.length);
    const lights = lightsOf(phrases.frame, inference);
    // A reason from a clue may name the cells in question from its first words.
    const opening = lights.clues?.length
      ? lights
      : { ...lights, moves: [], values: lightsOn(premises, []).values };
    return told.concluding(conclusions, say(clauses, lights, kept, opening));
  }

  /** From a guess to its clash, after which its ghost marks are rubbed out. */
  function playOut(outer: Told, inference: Extract<Inference, { rule: 'suppose' }>): void {
    const { supposed, inferences, clash } = inference;
    const start = drawn.length;
    const guess = phrases.clause(phrases.runsOf([supposed])[0], 'if');
    say(
      [withValue(outer.mood === 'known' ? words.suppose : words.supposeToo, guess)],
      lightsOn([], [supposed]),
      [supposed],
    );
    const told = inferences.reduce(tell, outer.supposing(supposed));
    const { clues, values, because = [] } = lightsOn(clash.claims, []);
    const wrong = because.length > 0 ? because : beats.at(-1)?.lights.because;
    say([...clashReason(told, clash), words.clash], { clues, values, wrong });
    drawn.length = start;
  }

  proof.inferences.reduce(tell, new Told(phrases));
  return beats;
}

/** A proof draws afresh what a cited clue says. What is on the grid already need not be told. */
export function withoutMarked(proof: Proof, marks: Marks, size: number): Proof {
  const isOnGrid = shownBy(marks, size);
  const wanted: Claim[] = [...proof.conclusion];
  const inferences = proof.inferences.toReversed().filter(({ premises, conclusions }) => {
    const isWanted = conclusions.some((claim) => isAmong(claim, wanted) && !isOnGrid(claim));
    if (isWanted) wanted.push(...premises);
    return isWanted;
  });
  return { ...proof, inferences: inferences.reverse() };
}

function shownBy(marks: Marks, size: number): (claim: Claim) => boolean {
  const crossed = crossedOut(marks, size);
  return (claim) =>
    isAboutCell(claim) &&
    (claim.isTrue
      ? marks.get(cellIn(claim)) === 'yes'
      : marks.get(cellIn(claim)) === 'no' || crossed.has(cellIn(claim)));
}

/** What is shown once the move is made. */
export function resultOf(phrases: Phrases, move: readonly CellClaim[]): Beat<Lights> {
  const { tick, cross, manyMarks } = phrases.words;
  const text = phrases
    .runsOf(move)
    .map((run) =>
      fill(run.isTrue ? tick : cross, {
        '': phrases.clause(run, 'known'),
        value: phrases.names([run.value]),
        others: phrases.names(run.others),
      }),
    )
    .map((clause) => phrases.sentence(clause))
    .join(' ');
  const lights = lightsOn([], move);
  if (move.length === 1 || !manyMarks) return { text, lights };
  // The cells are lit, so only a screen reader needs them named.
  const clauses = phrases.runsOf(move).map((run) => phrases.sentence(phrases.clause(run, 'known')));
  return {
    text: phrases.sentence(withValue(manyMarks, String(move.length))),
    spoken: clauses.join(' '),
    lights,
  };
}

export function lightsOf(frame: Frame, inference: Inference): Lights {
  const { premises, conclusions } = inference;
  const lights = lightsOn(premises, conclusions);
  const along = (claims: readonly Claim[]): Lights => ({
    ...lights,
    lines: cellsAlong(frame, claims.filter(isAboutCell)),
  });
  if (inference.rule === 'stated') return { ...lights, clues: [inference.clue] };
  if (inference.rule === 'narrow') return along(conclusions);
  return inference.rule === 'pair' || inference.rule === 'no-overlap' ? along(premises) : lights;
}

/** The cells on the line of each claim's own value. */
export function cellsAlong(frame: Frame, claims: readonly CellClaim[]): Cell[] {
  const cells = claims.flatMap(({ value, other }) =>
    frame.valuesIn(frame.categoryOf[other]).map((each) => cellOf(value, each)),
  );
  return [...new Set(cells)];
}

function lightsOn(premises: readonly Claim[], conclusions: readonly Claim[]): Lights {
  const claims = [...premises, ...conclusions];
  const parts = claims.filter((claim) => 'part' in claim).map(({ part }) => part);
  const named = claims.filter(isAboutCell).flatMap(({ value, other }) => [value, other]);
  const cellsIn = (some: readonly Claim[]): Cell[] => [
    ...new Set(some.filter(isAboutCell).map(cellIn)),
  ];
  return {
    clues: [...new Set(parts.map(({ clue }) => clue))],
    values: [...new Set(named.length > 0 ? named : parts.at(-1)?.fact.values)],
    because: cellsIn(premises),
    moves: cellsIn(conclusions),
  };
}

/** Sentences in as few texts as will hold them. The end is filled first, so no "so" stands alone. */
function packed(sentences: readonly string[]): string[] {
  return sentences.reduceRight<string[]>((texts, sentence) => {
    const both = `${sentence} ${texts[0]}`;
    return texts.length > 0 && fitsBeat(both) ? texts.with(0, both) : [sentence, ...texts];
  }, []);
}
