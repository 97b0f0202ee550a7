import type { Statement } from '../deduce/deduction.js';
import { belongingClause, subjectFirst } from './clause.js';
import { withValue, type Template } from './template.js';
import type { Voice } from './voice.js';

/** A statement with its own value as the subject, so that a run of them is easy to follow. */
export function statementClause(voice: Voice, { value, relation, others }: Statement): string {
  return belongingClause(voice, value, others, relation === 'is-not');
}

/** Statements as one clause. Those about a single cell are turned the way that reads best. */
export function statementsClause(voice: Voice, statements: readonly Statement[]): string {
  const clauses = statements.map((statement) => {
    if (statement.others.length > 1) return statementClause(voice, statement);
    const [value, other] = subjectFirst(voice, [statement.value, ...statement.others]);
    return statementClause(voice, { ...statement, value, others: [other] });
  });
  // The comma keeps the last clause from being read as the end of a list in the one before it.
  const last = clauses.pop() ?? '';
  return clauses.length > 0 ? `${clauses.join(', ')}, ${voice.language.grammar.and} ${last}` : last;
}

/** Statements after a lead such as "so {}". */
export function said(voice: Voice, lead: Template, statements: readonly Statement[]): string {
  return withValue(lead, statementsClause(voice, statements));
}

/** That a value goes with one of these others. */
export function among(value: number, others: readonly number[]): Statement {
  return { value, relation: others.length === 1 ? 'is' : 'is-one-of', others };
}
