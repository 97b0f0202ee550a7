import type { Statement } from '../../../core/zebra/deduce/deduction.js';
import type { Frame } from '../../../core/zebra/frame.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { beats as ENGLISH_BEATS } from '../../en/beats.js';
import { belongingClause, subjectFirst } from '../identity-clause.js';
import { inSentence } from '../template.js';
import type { Voice } from '../voice.js';
import { voiceOf } from './puzzle-voice.js';
import type { BeatWords } from './words.js';

const MOST_WORDS = 25;
/** About three lines on a phone. */
const MOST_LETTERS = 120;

/** The words of hints for one puzzle in one language. */
export class HintWording {
  readonly frame: Frame;
  readonly voice: Voice;
  readonly words: BeatWords;

  constructor(
    readonly puzzle: Puzzle,
    lang?: string,
  ) {
    this.frame = modelOf(puzzle).frame;
    this.voice = voiceOf(puzzle, lang);
    this.words = { ...ENGLISH_BEATS, ...this.voice.language.beats };
  }

  /** "the doctor does not live in house 1 or house 4" */
  clause({ value, relation, others }: Statement): string {
    const [subject, ...rest] =
      others.length === 1 ? subjectFirst(this.voice, [value, ...others]) : [value, ...others];
    return belongingClause(this.voice, subject, rest, relation === 'is-not');
  }

  /** Statements as sentences, of which two short ones are joined. */
  clauses(statements: readonly Statement[]): string[] {
    const clauses = statements.map((statement) => this.clause(statement));
    if (clauses.length !== 2) return clauses;
    const { voice } = this;
    const { and } = voice.language.grammar;
    const [{ value, others }] = statements;
    const subject = [value, ...others]
      .map((each) => `${voice.who(each)} `)
      .find((start) => clauses.every((clause) => clause.startsWith(start)));
    const joined = subject
      ? `${clauses[0]} ${and} ${clauses[1].slice(subject.length)}`
      : clauses.join(`, ${and} `);
    return fitsBeat(voice.sentence(joined)) ? [joined] : clauses;
  }

  /** The name of a category, as it stands in a sentence. */
  category(category: number): string {
    return inSentence(this.puzzle.categories[category].name, this.voice.language.grammar);
  }

  /** Clauses as sentences, in as few beats as hold them. The last is filled first, so no "so" stands alone. */
  beatTexts(clauses: readonly string[]): string[] {
    return clauses
      .map((clause) => this.voice.sentence(clause))
      .reduceRight<string[]>((texts, sentence) => {
        const both = `${sentence} ${texts[0]}`;
        return texts.length > 0 && fitsBeat(both) ? texts.with(0, both) : [sentence, ...texts];
      }, []);
  }
}

export function fitsBeat(text: string): boolean {
  return text.split(/\s+/).length <= MOST_WORDS && text.length <= MOST_LETTERS;
}
