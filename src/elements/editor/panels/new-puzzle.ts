import { html, nothing, type TemplateResult } from 'lit';
import { FilePlus, Sparkles } from 'lucide';
import { DIFFICULTIES, type Difficulty } from '../../../core/shared/difficulty.js';
import { generatingText, type Pasted } from '../../../authoring/editor/pasted.js';
import type { GameOptions } from '../../../authoring/editor/snippets.js';
import { isInputError } from '../../../core/shared/input-error.js';
import { range } from '../../../core/shared/range.js';
import { TOPIC_NAMES, topicTitle, type TopicName } from '../../../language/zebra/generate.js';
import { SIZES } from '../../../language/topics/topic.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';

const USUAL = {
  houses: 4,
  categories: 4,
  difficulty: 'medium' as Difficulty,
  topic: 'street' as TopicName,
};

/** A text to begin with. One that was published brings the options of its game. */
interface Start {
  readonly text: string;
  readonly options?: GameOptions;
}

/** The ways to begin again. Before it replaces the writer's own words, it asks. */
export class NewPuzzlePanel {
  #isOpen = false;
  #options = USUAL;
  #generated?: string;
  /** A text that is waiting for the author to agree. */
  #proposed?: Start;
  #failure?: string;

  constructor(
    private readonly host: PanelHost,
    /** The text that the editor started with, before any draft. */
    private readonly original: () => string,
    private readonly setGameOptions: (options: GameOptions) => void,
  ) {}

  renderButton(): TemplateResult {
    const toggle = (): void => {
      this.#isOpen = !this.#isOpen;
      this.#proposed = this.#failure = undefined;
      this.host.element.requestUpdate();
    };
    return button(this.host.words().newPuzzle, toggle, { icon: FilePlus, expanded: this.#isOpen });
  }

  render(): TemplateResult {
    const proposed = this.#proposed;
    const failure = this.#failure;
    const words = this.host.words();
    return html`${this.#isOpen ? this.#renderOptions() : nothing}
    ${failure ? html`<p class="warning" lang="en" .textContent=${failure}></p>` : nothing}
    ${
      proposed === undefined
        ? nothing
        : html`<div class="heading warning">
            ${words.wouldReplace}
            <div class="toolbar">
              ${button(words.replace, () => this.#take(proposed))}
              ${button(words.keep, () => this.#take({ text: this.host.text() }))}
            </div>
          </div>`
    }`;
  }

  /** Opens a puzzle that was pasted as embed code, a link or an iframe. */
  async takePasted({ text: work, options }: Pasted, replacesAll: boolean): Promise<void> {
    try {
      const text = await this.host.run(work);
      if (text === undefined) return;
      if (replacesAll) this.#take({ text, options });
      else this.#propose({ text, options });
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.host.say((this.#failure = error.message));
      this.host.element.requestUpdate();
    }
  }

  #renderOptions(): TemplateResult {
    const [words, language] = [this.host.words(), this.host.language()];
    const options = this.#options;
    const choose = (change: Partial<typeof USUAL>): unknown =>
      (this.#options = { ...this.#options, ...change });
    const counts = ([least, most]: readonly number[]): [number, string][] =>
      range(most - least + 1).map((i) => [least + i, `${least + i}`]);
    const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
    const topics = TOPIC_NAMES.map((name) => [name, topicTitle(name, language)] as const);
    return html`<div class="box stack verdict">
      <div class="toolbar">
        ${picker(words.houses, counts(SIZES.houses), options.houses, (houses) => choose({ houses }))}
        ${picker(words.categories, counts(SIZES.categories), options.categories, (categories) => choose({ categories }))}
        ${picker(words.level, levels, options.difficulty, (difficulty) => choose({ difficulty }))}
        ${picker(words.topic, topics, options.topic, (topic) => choose({ topic }))}
      </div>
      <div class="toolbar">
        ${button(words.generate, () => this.#generate(), { icon: Sparkles, primary: true })}
        ${button(words.blankPage, () => this.#propose({ text: '' }))}
        ${button(words.original, () => this.#propose({ text: this.original() }))}
      </div>
    </div>`;
  }

  async #generate(): Promise<void> {
    const text = await this.host.run(generatingText(this.#options));
    if (text !== undefined) this.#propose({ text }, true);
  }

  #propose(start: Start, isGenerated = false): void {
    const { text } = start;
    const present = this.host.text();
    const isOwn = present.trim() && ![text, this.#generated, this.original()].includes(present);
    if (isGenerated) this.#generated = text;
    if (!isOwn) return this.#take(start);
    this.#proposed = start;
    this.host.say(this.host.words().wouldReplace);
    this.host.element.requestUpdate();
  }

  #take({ text, options }: Start): void {
    if (options) this.setGameOptions(options);
    this.#isOpen = false;
    this.#proposed = this.#failure = undefined;
    this.host.rewrite(text, 1);
  }
}
