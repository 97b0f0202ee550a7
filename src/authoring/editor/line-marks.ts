import type { Findings } from './findings.js';

export type LineMark = 'fault' | 'doubt';

/** The lines to mark in the text, by their numbers. */
export function marksOf(findings: Findings | undefined): Map<number, LineMark> {
  const { reading, diagnosis, missingLists } = findings ?? {};
  if (!reading || missingLists) return new Map();
  const clash = diagnosis?.status === 'none' ? diagnosis.clash.clues : [];
  const faulty = [...reading.problems, ...clash.map((clue) => reading.clues[clue])];
  return new Map([
    ...[...reading.choices, ...reading.assumptions].map(({ line }) => [line, 'doubt'] as const),
    ...faulty.map(({ line = 0 }) => [line, 'fault'] as const),
  ]);
}
