// Tells statements, conditions and counts in their own terms, by which of their parts are settled.
import { stateOf } from '../../../core/zebra/clue-state.js';
import { COMPOUND_KINDS } from '../../../core/zebra/clues/compound.js';
import { gridConstraintsOf } from '../../../core/zebra/clues/constraint.js';
import type { Deduction, Statement } from '../../../core/zebra/deduce/deduction.js';
import { bitsOf } from '../../../core/zebra/deduce/statements.js';
import type { Frame } from '../../../core/zebra/frame.js';
import { Grid } from '../../../core/zebra/grid.js';
import type { NumberedFact } from '../../../core/zebra/puzzle.js';
import { fill, withValue } from '../template.js';
import type { HintWording } from './wording.js';

/** Words some premises, without those that the reader has just been told. */
export type Recall = (premises: readonly Statement[]) => string[];

/** For each part of a fact: true, false, or still open. */
type Truths = readonly (boolean | undefined)[];

/** Nothing for a simple fact, or where no part of a compound one is settled by itself. */
export function compoundReason(
  wording: HintWording,
  { fact, clues, premises, conclusions }: Extract<Deduction, { fact: NumberedFact }>,
  recall: Recall,
): string[] | undefined {
  const { words, frame, voice } = wording;
  const clue = clues[0] + 1;
  const [conclusion] = conclusions;
  const so = withValue(words.so, wording.clause(conclusion));
  if (fact.deniedBy !== undefined) {
    const lie = withValue(words.isLying, voice.who(fact.deniedBy));
    return [lie, fill(words.distrustClue, { clue }), ...recall(premises), so];
  }
  if (!fact.of || fact.not || fact.kind === 'all') return undefined;

  const truths = truthsOf(frame, fact, premises);
  const forced = forcedBy(wording, fact, truths, clue);
  if (forced) {
    const settling = premises.reduce((kept, premise) => {
      const rest = kept.filter((other) => other !== premise);
      return String(truthsOf(frame, fact, rest)) === String(truths) ? rest : kept;
    }, premises);
    const others = premises.filter((premise) => !settling.includes(premise));
    const slots = { '': wording.clause(conclusion), clue };
    const { reasons, verdict } = forced;
    if (others.length > 0) {
      const further = [...wording.clauses(others), fill(words.soByClue, slots)];
      return [...recall(settling), ...reasons, ...(verdict ? [verdict] : []), ...further];
    }
    return [...recall(settling), ...reasons, verdict ? `${verdict}: ${slots['']}` : so];
  }

  // No part is settled as things stand, but the opposite of the conclusion would break the clue.
  const opposite = oppositeOf(conclusion);
  const broken = breachOf(wording, fact, [...premises, opposite], clue);
  if (broken.length === 1) return undefined;
  return [...recall(premises), withValue(words.suppose, wording.clause(opposite)), ...broken, so];
}

/** Why a fact cannot hold with these premises, which have been told. */
export function breachOf(
  wording: HintWording,
  fact: NumberedFact,
  premises: readonly Statement[],
  clue: number,
): string[] {
  const { words, frame } = wording;
  const truths = truthsOf(frame, fact, premises);
  const verdicts = verdictsOf(wording, fact, truths);
  const rule = verdicts.length > 0 && ruleOfLying(wording, fact, truths.includes(true));
  return [...verdicts, rule ? withValue(words.but, rule) : fill(words.clueFails, { clue })];
}

/**
 * What the settled parts mean for the open ones, if they leave those no choice. The `verdict` is on
 * the speaker of the one statement that is open.
 */
function forcedBy(
  wording: HintWording,
  fact: NumberedFact,
  truths: Truths,
  clue: number,
): { reasons: string[]; verdict?: string } | undefined {
  const { words } = wording;
  const { kind, of = [] } = fact;
  if (kind === 'if') {
    const reason = truths[0] ? words.ifIsTrue : truths[1] === false && words.thenIsFalse;
    return reason ? { reasons: [fill(reason, { clue })] } : undefined;
  }
  const { min, max } = COMPOUND_KINDS[kind === 'any' ? kind : 'count'].counts(fact);
  const countOf = (truth: boolean): number => truths.filter((each) => each === truth).length;
  // What each open part has to be.
  const rest =
    countOf(true) === max ? false : of.length - countOf(false) === min ? true : undefined;
  const count = rest === undefined ? 0 : countOf(!rest);
  if (rest === undefined || count === 0) return undefined;

  const verdicts = verdictsOf(wording, fact, truths);
  const open = of.filter((part, index) => truths[index] === undefined && hasSpeaker(part));
  const rule = ruleOfLying(wording, fact, !rest);
  if (rule && verdicts.length > 0) return { reasons: [...verdicts, rule] };
  if (rule && open.length > 0)
    return { reasons: [rule], verdict: verdictOn(wording, open[0], rest) };
  const honesty = new Set(open.map((part) => isHonest(part, rest)));
  if (verdicts.length > 0 && honesty.size === 1)
    return {
      reasons: [...verdicts, honesty.has(true) ? words.restAreTruthful : words.restAreLying],
    };
  if (verdicts.length > 0 && open.length === 0) return { reasons: verdicts };
  if (open.length === 1) return { reasons: verdicts, verdict: verdictOn(wording, open[0], rest) };
  const template = (rest ? words.enoughFalse : words.enoughTrue)[count === 1 ? 0 : 1];
  return { reasons: [fill(template, { clue, count })] };
}

/** "So Clara is lying", for each statement that is settled. */
function verdictsOf(wording: HintWording, { of = [] }: NumberedFact, truths: Truths): string[] {
  return of.flatMap((part, index) => {
    const truth = truths[index];
    return truth !== undefined && hasSpeaker(part) ? verdictOn(wording, part, truth) : [];
  });
}

function verdictOn({ words, voice }: HintWording, part: NumberedFact, truth: boolean): string {
  const speaker = voice.who(part.saidBy ?? part.deniedBy ?? 0);
  const verdict = isHonest(part, truth) ? words.isTruthful : words.isLying;
  return withValue(words.so, withValue(verdict, speaker));
}

/**
 * Where a fact says "this is true, or else its speaker has the key". With a part true, it matters
 * that the one with the key always lies. With a part false, it matters that only they do.
 */
function ruleOfLying(
  { words, voice }: HintWording,
  { kind, of = [], min, max, not }: NumberedFact,
  isPartTrue: boolean,
): string | undefined {
  const said = of.findIndex(({ saidBy }) => saidBy !== undefined);
  if (kind !== 'count' || not || of.length !== 2 || min !== 1 || max !== 1 || said < 0) return;
  const sign = of[1 - said];
  const [liar, more] = sign.values.filter((value) => value !== of[said].saidBy);
  if (sign.kind !== 'same' || sign.not || hasSpeaker(sign) || more !== undefined) return;
  return fill(isPartTrue ? words.liarLies : words.onlyLiarLies, { liar: voice.who(liar) });
}

function hasSpeaker({ saidBy, deniedBy }: NumberedFact): boolean {
  return (saidBy ?? deniedBy) !== undefined;
}

function isHonest({ saidBy }: NumberedFact, truth: boolean): boolean {
  return truth === (saidBy !== undefined);
}

function truthsOf(frame: Frame, { of = [] }: NumberedFact, premises: readonly Statement[]): Truths {
  const grid = Grid.of(frame);
  for (const premise of premises)
    grid.narrow(premise.value, frame.categoryOf[premise.others[0]], bitsOf(grid, premise));
  return of.map((part) => {
    const state = stateOf(grid, gridConstraintsOf(frame, part, 0));
    return state === 'open' ? undefined : state === 'satisfied';
  });
}

function oppositeOf(statement: Statement): Statement {
  const { relation, others } = statement;
  const isSo = others.length > 1 ? 'is-one-of' : 'is';
  return { ...statement, relation: relation === 'is-not' ? isSo : 'is-not' };
}
