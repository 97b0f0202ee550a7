import { html, nothing, type TemplateResult } from 'lit';
import { PencilLine } from 'lucide';
import { causeOf, splitAtGuesses } from '../../../authoring/editor/doubts.js';
import { clueNumber } from '../../../authoring/editor/findings.js';
import { BLANK } from '../../../authoring/editor/likely-lists.js';
import type { Lists } from '../../../authoring/editor/picked-facts.js';
import { isJson } from '../../../authoring/editor/plain-text.js';
import type { Fact } from '../../../core/zebra/puzzle.js';
import type { Guess, Reading, ReadingProblem } from '../../../authoring/reader/index.js';
import { describeFact } from '../../../language/zebra/describe-fact.js';
import { button } from '../../shared/button.js';
import type { PanelHost } from '../panel-host.js';

/** An item of a list that leads to a line of the text. */
export function lineRow(host: PanelHost, line: number, content: unknown): TemplateResult {
  const clue = host.findings()?.reading.clues.findIndex((each) => each.line === line) ?? -1;
  if (clue >= 0) return clueRow(host, clue, content);
  return html`<li>${row(`${host.words().line} ${line}`, content, () => host.goTo(line))}</li>`;
}

/** An item that leads to a clue, and to its form. Clues that came as JSON have neither. */
export function clueRow(host: PanelHost, clue: number, content: unknown): TemplateResult {
  const [findings, words] = [host.findings(), host.words()];
  if (!findings || isJson(findings.text)) return html`<li class="row"><span>${content}</span></li>`;
  const number = clueNumber(findings, clue);
  const { line } = findings.reading.clues[clue];
  const explain = button(words.explain(number), () => host.explain(clue), {
    icon: PencilLine,
    iconOnly: true,
  });
  return html`<li>${row(words.clueLabel(number), content, () => host.goTo(line))} ${explain}</li>`;
}

export function faultRow(host: PanelHost, problem: ReadingProblem): TemplateResult {
  const { line, place, cause } = problem;
  const isBlank = cause.startsWith(`"${BLANK}"`);
  const said = isBlank ? host.words().fillBlank : html`<span lang="en">${cause}</span>`;
  return line ? lineRow(host, line, said) : html`<li lang="en">${place}: ${cause}</li>`;
}

/** A clue with its guessed words marked, above how it was read or why it was not. */
export function readingRow(host: PanelHost, reading: Reading, clue: number): TemplateResult {
  const { text, facts = [], guesses, problem } = reading.clues[clue];
  const words = host.words();
  const meaning =
    facts.length > 0
      ? restatement(host, reading, facts)
      : html`<span class="meaning ${problem ? 'unread' : ''}"
          >${problem ? words.notUnderstood : words.onlyStory}</span
        >`;
  const typed = withMarks(text, guesses);
  const cause = problem ? html`<span class="aside" lang="en">${causeOf(problem)}</span>` : nothing;
  return clueRow(host, clue, html`<span class="aside typed">${typed}</span> ${meaning} ${cause}`);
}

export function withMarks(text: string, guesses: readonly Guess[]): unknown[] {
  return splitAtGuesses(text, guesses).map((part, index) =>
    index % 2 ? html`<mark>${part}</mark>` : part,
  );
}

/** Facts in our own words, with each value drawn as a token. */
export function restatement(host: PanelHost, lists: Lists, facts: readonly Fact[]): TemplateResult {
  const sentences = facts.map((fact) => describeFact(lists, fact, host.language())).join(' ');
  const parts = sentences.split(/“([^“”]+)”/);
  return html`<span class="meaning" translate="no"
    >${parts.map((part, index) => (index % 2 ? html`<b>${part}</b>` : part))}</span
  >`;
}

function row(label: string, content: unknown, onPress: () => void): TemplateResult {
  return html`<button type="button" class="row" @click=${onPress}>
    <span class="number">${label}</span> <span>${content}</span>
  </button>`;
}
