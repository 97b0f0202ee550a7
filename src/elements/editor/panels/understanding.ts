import { html, nothing, type TemplateResult } from 'lit';
import type { Category } from '../../../core/zebra/puzzle.js';
import type { ClueReading, Reading } from '../../../core/zebra/reader/reading.js';
import { describeFact } from '../../../core/zebra/wording/describe-fact.js';
import type { PanelHost } from '../panel-host.js';
import { lineButton } from './line-button.js';

/** The lists and each clue, as the reader took them. */
export function renderUnderstanding(host: PanelHost, reading: Reading): TemplateResult {
  const { words, language } = host;
  const { categories, clues, puzzle } = reading;
  // Until there is a puzzle, only its name tells a street from any other first category.
  const street = puzzle ? puzzle.street : /\b(house|position)s?\b/i.test(categories[0].name);
  const meaning = ({ facts }: ClueReading): TemplateResult =>
    facts
      ? html`<span class="meaning"
          >${facts.map((fact) => marked(describeFact({ categories, street }, fact, language)))}</span
        >`
      : html`<span class="meaning unread">${words.notUnderstood}</span>`;
  const list = ({ name, values, amounts }: Category): TemplateResult =>
    html`<li>
      <strong lang="en">${name}</strong>
      <span lang="en">${amounts ? inOrder(values, amounts).join(' < ') : values.join(', ')}</span>
    </li>`;
  return html`<ul class="lists">
      ${categories.map(list)}
    </ul>
    ${
      clues.length > 0
        ? html`<ul class="rows understood">
            ${clues.map((clue) => lineButton(host, clue.line, html`<span class="typed" lang="en">${clue.text}</span> ${meaning(clue)}`))}
          </ul>`
        : nothing
    }`;
}

function inOrder(values: readonly string[], amounts: readonly number[]): string[] {
  return [...values].sort((a, b) => amounts[values.indexOf(a)] - amounts[values.indexOf(b)]);
}

/** The sentence, with each quoted value drawn as a token. */
function marked(sentence: string): unknown[] {
  const parts = `${sentence} `.split(/“([^“”]+)”/);
  return parts.map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
}
