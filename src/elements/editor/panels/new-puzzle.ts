import { html, nothing, type TemplateResult } from 'lit';
import { FilePlus, Sparkles } from 'lucide';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import { range } from '../../../core/shared/range.js';
import type { Work } from '../../../core/shared/work.js';
import { formatPuzzle } from '../../../core/zebra/format-puzzle.js';
import {
  generating,
  TOPIC_NAMES,
  topicTitle,
  type TopicName,
} from '../../../core/zebra/generate.js';
import { SIZES } from '../../../core/zebra/topics/check-topic.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/game/controls.js';
import { wordsFor } from '../../zebra/words/words.js';
import type { PanelHost } from '../panel-host.js';

interface NewPuzzleOptions {
  readonly houses: number;
  readonly categories: number;
  readonly difficulty: Difficulty;
  readonly topic: TopicName;
}

/** What the starter needs from the editor, beyond what every panel has. */
export interface NewPuzzleHost {
  readonly text: () => string;
  /** The text that the editor started with, before any draft. */
  readonly original: () => string | undefined;
  readonly run: (work: Work<string>) => Promise<string | undefined>;
  readonly replace: (text: string) => void;
}

/** The ways to begin again. Before it replaces the writer's own words, it asks. */
export class NewPuzzlePanel {
  private isOpen = false;
  private options: NewPuzzleOptions = {
    houses: 4,
    categories: 4,
    difficulty: 'medium',
    topic: 'street',
  };
  private generated?: string;
  /** A text that is waiting for the writer's leave. */
  private proposed?: string;

  constructor(
    private readonly host: PanelHost,
    private readonly editor: NewPuzzleHost,
  ) {}

  renderButton(): TemplateResult {
    const toggle = (): void => {
      this.isOpen = !this.isOpen;
      this.proposed = undefined;
      this.host.redraw();
    };
    return button(this.host.words.newPuzzle, toggle, { icon: FilePlus, expanded: this.isOpen });
  }

  render(): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    const { words, language } = this.host;
    const { options, proposed, editor } = this;
    const labels = wordsFor(language);
    const choose = (change: Partial<NewPuzzleOptions>): unknown =>
      (this.options = { ...this.options, ...change });
    const counts = ([least, most]: readonly number[]): [number, string][] =>
      range(most - least + 1).map((i) => [least + i, `${least + i}`]);
    const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
    const topics = TOPIC_NAMES.map((name) => [name, topicTitle(name, language)] as const);
    return html`<div class="starter">
      <div class="toolbar">
        ${picker(labels.houses, counts(SIZES.houses), options.houses, (houses) => choose({ houses }))}
        ${picker(labels.categories, counts(SIZES.categories), options.categories, (categories) => choose({ categories }))}
        ${picker(words.level, levels, options.difficulty, (difficulty) => choose({ difficulty }))}
        ${picker(labels.topic, topics, options.topic, (topic) => choose({ topic }))}
      </div>
      <div class="toolbar">
        ${button(words.generate, () => this.generate(), { icon: Sparkles, primary: true })}
        ${button(words.blankPage, () => this.propose(''))}
        ${button(words.original, () => this.propose(editor.original() ?? ''))}
      </div>
      ${
        proposed === undefined
          ? nothing
          : html`<p class="warning">${words.wouldReplace}</p>
              <div class="toolbar">
                ${button(words.replace, () => this.take(proposed))}
                ${button(words.keep, () => this.keep())}
              </div>`
      }
    </div>`;
  }

  private async generate(): Promise<void> {
    const text = await this.editor.run(writing(this.options));
    if (text !== undefined) this.propose(text, true);
  }

  private propose(text: string, isGenerated = false): void {
    const present = this.editor.text();
    const isOwn =
      present.trim() && ![text, this.generated, this.editor.original()].includes(present);
    if (isGenerated) this.generated = text;
    if (!isOwn) return this.take(text);
    this.proposed = text;
    this.host.say(this.host.words.wouldReplace);
    this.host.redraw();
  }

  private take(text: string): void {
    this.keep();
    this.editor.replace(text);
  }

  /** The pressed button goes with the panel, so the focus returns to the one that opened it. */
  private keep(): void {
    this.isOpen = false;
    this.proposed = undefined;
    this.host.find('[aria-expanded]').focus();
    this.host.redraw();
  }
}

function* writing(options: NewPuzzleOptions): Work<string> {
  const puzzle = yield* generating(options);
  yield;
  const text = formatPuzzle(puzzle);
  yield;
  return text;
}
