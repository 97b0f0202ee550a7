import * as v from 'valibot';
import { DIFFICULTIES } from '../shared/difficulty.js';
import { InputError, isInputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import { readJson } from '../shared/json.js';
import { checkShape } from '../shared/shape.js';
import { checkTextSize } from '../shared/text.js';
import { COLORS, DIE_CODE, dieOf, type Board } from './die.js';
import { judgeBoard } from './judge.js';
import { LIMITS, type WindowRules, type Level, type RuleType } from './level.js';
import { RULE_KINDS, RULE_TYPES } from './rules/kinds.js';

type Fields = Readonly<Record<string, unknown>>;

const CODE = v.custom<string>(
  (code) => typeof code === 'string' && DIE_CODE.test(code),
  ({ received }) => `Expected R, Y, G, B or P and 1 to 6 pips, as in "G4", found ${received}.`,
);

/** Reads a level from JSON. It checks the form, and does not search. */
export function parseLevel(json: string): Level {
  checkTextSize(json, LIMITS.bytes, 'A level');
  return checkLevel(readJson(json));
}

/** A clean copy of a level. Fields that the format does not have are left out. */
export function checkLevel(data: unknown): Level {
  const fields = fieldsOf(data);
  const schema = v.object({
    id: v.optional(v.string(), ''),
    title: v.optional(v.string(), ''),
    subtitle: v.optional(v.string()),
    intro: v.optional(v.array(v.string())),
    ...frameEntries(fields),
    dice: v.array(CODE),
    solution: v.optional(v.array(CODE)),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    seed: v.optional(v.string()),
  });
  const problems = ['dice', 'solution'].flatMap((list) => miscounted(fields, list));
  try {
    const level = checkShape(schema, data, 'the level') as unknown as Level;
    if (problems.length === 0) problems.push(...faultsOfSolution(level));
    if (problems.length === 0) return level;
  } catch (error) {
    if (!isInputError(error)) throw error;
    problems.unshift(...error.problems);
  }
  throw new InputError(problems);
}

export function checkWindowRules(data: unknown): WindowRules {
  return checkShape(
    v.object(frameEntries(fieldsOf(data))),
    data,
    'the level',
  ) as unknown as WindowRules;
}

export function checkBoard({ rows, cols }: WindowRules, board: unknown): Board {
  refuseIfAny(miscounted({ rows, cols, board }, 'board'));
  const checked = checkShape(v.object({ board: v.array(v.nullish(CODE)) }), { board }, 'board');
  return checked.board.map((code) => (code ? dieOf(code) : null));
}

export function wholeNumber(least: number, greatest: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => isWithin(value, least, greatest),
    ({ received }) => `Expected a whole number from ${least} to ${greatest}, found ${received}.`,
  );
}

function frameEntries(level: Fields): v.ObjectEntries {
  // Where the size itself is wrong, indices are held to the largest window.
  const [rows, cols] = [level.rows, level.cols].map((side) => (isSide(side) ? side : LIMITS.side));
  const isTooLong = Array.isArray(level.rules) && level.rules.length > LIMITS.rules;
  return {
    rows: wholeNumber(1, LIMITS.side),
    cols: wholeNumber(1, LIMITS.side),
    rules: isTooLong
      ? v.custom(() => false, `A level can have ${LIMITS.rules} rules at most.`)
      : v.array(v.lazy((rule) => v.object(ruleEntries(fieldsOf(rule), rows, cols)))),
  };
}

function ruleEntries(rule: Fields, rows: number, cols: number): v.ObjectEntries {
  const entries: v.ObjectEntries = { type: v.picklist(RULE_TYPES) };
  if (!RULE_TYPES.includes(rule.type as RuleType)) return entries;
  const { scope, fields = [], values = [1, 6] } = RULE_KINDS[rule.type as RuleType];
  const [lines, length] = rule.line === 'col' ? [cols, rows] : [rows, cols];
  if (scope === 'cell') {
    entries.row = wholeNumber(0, rows - 1);
    entries.col = wholeNumber(0, cols - 1);
  } else if (scope === 'line') {
    entries.line = v.picklist(['row', 'col']);
    entries.index = wholeNumber(0, lines - 1);
  }
  const terms = {
    color: v.picklist(COLORS),
    count: wholeNumber(0, length),
    value: wholeNumber(values[0], values[1]),
  };
  for (const field of fields) entries[field] = terms[field];
  return entries;
}

function miscounted({ rows, cols, ...lists }: Fields, place: string): InputProblem[] {
  const list = lists[place];
  if (!isSide(rows) || !isSide(cols) || !Array.isArray(list)) return [];
  const cause = `A ${rows}×${cols} window needs ${rows * cols} dice, and this has ${list.length}.`;
  return list.length === rows * cols ? [] : [{ place, cause }];
}

function faultsOfSolution(level: Level): InputProblem[] {
  const { solution } = level;
  if (!solution) return [];
  const tray = [...level.dice];
  const problems: InputProblem[] = [];
  solution.forEach((code, cell) => {
    if (tray.includes(code)) tray.splice(tray.indexOf(code), 1);
    else problems.push({ place: `solution[${cell}]`, cause: `No ${code} is left in dice.` });
  });
  judgeBoard(level, solution.map(dieOf)).forEach(({ state }, number) => {
    const cause = `It breaks rules[${number}], of type ${level.rules[number].type}.`;
    if (state === 'broken') problems.push({ place: 'solution', cause });
  });
  return problems;
}

function fieldsOf(data: unknown): Fields {
  return Object(data) as Fields;
}

function isSide(side: unknown): side is number {
  return isWithin(side, 1, LIMITS.side);
}

function isWithin(value: unknown, least: number, greatest: number): boolean {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= greatest;
}
