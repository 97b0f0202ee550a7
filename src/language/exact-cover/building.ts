import { columnCount, rowName } from '../../core/exact-cover/names.js';
import type { Building } from '../../core/exact-cover/timeline/building.js';
import type { ClassroomWords } from '../en/view-classroom.js';
import { inSentence, listedColumns, type Wording } from './narration.js';

/** What the newest row of a matrix stands for, and which columns that gives it. */
export function narrateBuilding(
  { shown, position, ended }: Building,
  wording: Wording,
  own: ClassroomWords,
): string {
  const { words, phrases, cite = (name) => name } = wording;
  const { problem } = shown;
  if (position === 0) return own.buildStart(words.amount(columnCount(problem), words.column));
  const index = position - 1;
  const name = cite(inSentence(rowName(problem, index)), { kind: 'row', index });
  const sentence = own.buildRow(name, listedColumns(problem, index, wording), phrases?.put(index));
  return ended ? `${sentence} ${own.built}` : sentence;
}
