import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Printer } from 'lucide';
import type { Difficulty } from '../../../core/shared/difficulty.js';
import { resolveSeed } from '../../../core/shared/seed.js';
import type { GenerateOptions } from '../../../language/zebra/generate.js';
import { Staircase } from '../layout/staircase.js';
import { publicText } from '../../../core/zebra/public-text.js';
import { LIMITS, type Puzzle, type PuzzleInput } from '../../../core/zebra/puzzle.js';
import { ValueLabels } from '../../../core/zebra/value-labels.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import type { Topic, TopicName } from '../../../language/topics/topic.js';
import {
  generatingWorksheet,
  MOST_PUZZLES,
  readingWorksheet,
} from '../../../play/zebra/worksheet.js';
import { splitPuzzles } from '../../../play/zebra/worksheet.js';
import type { CheckedPuzzle } from '../../../core/zebra/checked-puzzle.js';
import { readText, readWhole } from '../../../play/shared/attributes.js';
import { button } from '../../shared/button.js';
import { loadOwnWords, loadReader, loadWhodunnit } from '../add-ons.js';
import { MANUAL_SLOTS, SourceController, type Source } from '../../shared/source-controller.js';
import { tableStyles } from '../../shared/table.js';
import { Widget } from '../../shared/widget.js';
import { mapStyles } from '../grid/map.styles.js';
import { renderPaperGrid } from '../grid/paper.js';
import { renderAnswerTable } from '../puzzle/answer-table.js';
import { readGeneratorAttributes } from '../../../play/zebra/generator-attributes.js';
import { worksheetStyles } from './zebra-worksheet.styles.js';

/** With clues of more characters than this, a puzzle has smaller type, to leave its grid room. */
const LONG_CLUES = 800;
/** With more values than this, so has the answer key. */
const MANY_ANSWERS = 240;

/**
 * Numbered zebra puzzles to print, with a line for a name, and an answer key on the last page.
 * They come from the first of `.puzzles`, `src`, `seed` and the content; else they are random.
 *
 * @tag zebra-worksheet
 * @attr {string} lang - The language of the words, and of generated puzzles. Inherited from the page.
 * @slot - Your own puzzles in English or JSON, with an `<hr>` between them.
 * @fires {CustomEvent<null>} puzzle-ready - All the puzzles are shown, and `.current` has them.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - Bad input, with `message` and `problems`.
 * @csspart card - The box around the worksheet.
 * @csspart puzzle - Each puzzle.
 * @csspart key - The answer key.
 * @csspart button - The button that prints.
 * @csspart error - The box that shows a fault.
 */
export class ZebraWorksheet extends Widget {
  static override shadowRootOptions = MANUAL_SLOTS;
  static override styles: CSSResultGroup = [Widget.styles, mapStyles, tableStyles, worksheetStyles];

  /** Your own puzzles, each as data or as text. */
  @property({ attribute: false }) puzzles?: readonly (Puzzle | PuzzleInput | string)[];
  /** The address of a file of puzzles, with a rule between them, or a JSON array. */
  @property() src?: string;
  /** How many puzzles to generate: 1 to 24. @default 6 */
  @property() count?: number | string;
  /** Names the generated puzzles for good. */
  @property() seed?: string | number;
  /** The number of houses: 3 to 8. @default 4 */
  @property() houses?: number | string;
  /** The number of categories besides the houses: 2 to 8. @default 4 */
  @property() categories?: number | string;
  /** `easy`, `medium`, `hard` or `expert`. @default medium */
  @property() difficulty?: Difficulty;
  /** `street`, `mystery`, `market`, `space` or `whodunnit`; or a topic of your own, as data or JSON. @default street */
  @property() topic?: TopicName | Topic | (string & {});

  readonly #randomSeed = resolveSeed();
  readonly #source = new SourceController<readonly CheckedPuzzle[]>(this, {
    limit: LIMITS.bytes,
    shownOf: publicText,
    inputs: () => ({
      property: ['puzzles', this.puzzles],
      isNamed: readText(this.seed) !== undefined,
      options: [
        this.count,
        this.seed,
        this.houses,
        this.categories,
        this.difficulty,
        this.topic,
        this.language,
      ],
    }),
    load: (source, signal) => this.#load(source, signal),
    onLoad: () => undefined,
  });

  /** The puzzles that are being shown. */
  get current(): Puzzle[] | undefined {
    return this.#source.loaded?.map(({ puzzle }) => puzzle);
  }

  protected override renderInside(): unknown {
    return this.#source.render((items) => keyed(items, this.#renderSheet(items)));
  }

  async #load(source: Source, signal: AbortSignal): Promise<readonly CheckedPuzzle[]> {
    const lang = this.language;
    if (source.kind === 'data' || source.kind === 'text') {
      const given =
        source.kind === 'data' ? [source.data].flat() : splitPuzzles(source.text, source.markup);
      const { readForPlay } = await loadReader();
      return this.#source.run(readingWorksheet(given, readForPlay, lang), signal);
    }
    const count = readWhole('count', this.count, 1, MOST_PUZZLES) ?? 6;
    const { options, ownTopic } = await readGeneratorAttributes(this, loadOwnWords);
    const asked = { ...options, topic: ownTopic ?? options.topic, lang } as GenerateOptions;
    const seed = resolveSeed(readText(this.seed) ?? this.#randomSeed);
    const whodunnit = asked.topic === 'whodunnit' ? await loadWhodunnit() : undefined;
    const work = generatingWorksheet(count, { ...asked, seed }, whodunnit?.generatingWhodunnit);
    return this.#source.run(work, signal);
  }

  #renderSheet(items: readonly CheckedPuzzle[]): TemplateResult {
    const words = wordsFor(this.language);
    const answers = items.map(
      ({ puzzle, solution }, index) =>
        solution &&
        renderAnswerTable(
          new ValueLabels(puzzle),
          solution,
          headingOf(puzzle.ending ?? puzzle.title, index),
        ),
    );
    const values = items.flatMap(({ puzzle }) => puzzle.categories.flatMap(({ values }) => values));
    return html`<div class="card" part="card">
      <div class="top">
        <p class="blank">${words.pupilName}</p>
        <div class="toolbar">
          ${button(words.print, () => print(), { icon: Printer, primary: true })}
        </div>
      </div>
      ${items.map(renderPuzzle)}
      <div class="key ${values.length > MANY_ANSWERS ? 'long' : ''}" part="key">
        <details><summary class="heading">${words.answerKey}</summary></details>
        <div class="answers" role="group" tabindex="0" aria-label=${words.answerKey}>
          ${answers}
        </div>
      </div>
    </div>`;
  }
}

function headingOf(words: string | undefined, index: number): string {
  return `${index + 1}. ${words ?? ''}`;
}

function renderPuzzle({ puzzle }: CheckedPuzzle, index: number): TemplateResult {
  const { story, question, categories, clues } = puzzle;
  const labels = new ValueLabels(puzzle);
  const isLong = clues.map(({ text }) => text).join('').length > LONG_CLUES;
  return html`<div class="puzzle ${isLong ? 'long' : ''}" part="puzzle">
    <div class="text">
      <p class="heading">${headingOf(puzzle.title, index)}</p>
      ${story ? html`<p class="lines" .textContent=${story}></p>` : nothing}
      <p class="unseen screen-only">
        ${categories.map(({ name, values }) => `${name}: ${values.join(', ')}. `)}
      </p>
      <ol>
        ${clues.map(({ text }) => html`<li>${text}</li>`)}
      </ol>
      ${question ? html`<p class="blank">${question}</p>` : nothing}
    </div>
    ${renderPaperGrid(labels, new Staircase(labels), undefined, 5)}
  </div>`;
}
