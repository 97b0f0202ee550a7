import { html, type TemplateResult } from 'lit';
import { clueNumber, type Findings } from '../../../authoring/editor/findings.js';
import { questionsOf, withAnswer } from '../../../authoring/editor/questions.js';
import { button } from '../../shared/button.js';
import type { PanelHost } from '../panel-host.js';

/** One question for each phrase whose meaning the reader had to assume. */
export function renderQuestions(host: PanelHost, findings: Findings): TemplateResult[] {
  const words = host.words();
  const { text, reading } = findings;
  return questionsOf(reading).map((question) => {
    const [first] = question.assumptions;
    const asked = words.question(first.words);
    const quotes = [...new Set(question.assumptions.map(({ clue }) => clue))].map(
      (clue) =>
        html`<p>
          <span class="number">${words.clueLabel(clueNumber(findings, clue))}</span>
          ${reading.clues[clue].text}
        </p>`,
    );
    const answers = question.answers.map((answer) =>
      button(words.answers[answer], () => host.amend(withAnswer(text, reading, question, answer)), {
        primary: answer === 'together',
      }),
    );
    return html`<div class="stack question" role="group" aria-label=${asked}>
      <strong>${asked}</strong> ${quotes}
      <div class="toolbar">
        ${answers} ${button(words.otherAnswer, () => host.explain(first.clue))}
      </div>
    </div>`;
  });
}
