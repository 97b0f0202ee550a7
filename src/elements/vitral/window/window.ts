import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { capitalised } from '../../../core/shared/text.js';
import { range } from '../../../core/shared/range.js';
import { colorOf, dieOf, markOf } from '../../../core/vitral/die.js';
import { isBoardRule } from '../../../core/vitral/group.js';
import { isSameHolder, type Holder } from '../../../play/vitral/holder.js';
import { cellLabel, ruleLabel } from '../speech.js';
import type { WindowView } from './window-view.js';
import { rulesOfCell, rulesOfLine, rulesWhere } from './window-layout.js';
import type { Level } from '../../../core/vitral/level.js';
import { dieName } from '../../../language/vitral/wording.js';
import { face, tile } from '../glass/die.js';
import { glyph } from '../glass/glyph.js';
import { fanlight } from './fanlight.js';

export function renderWindow(view: WindowView): TemplateResult {
  const { level, position, words } = view;
  const { rows, cols } = level;
  const faults = new Set(position.judgements.flatMap(({ cells }) => cells));
  const sound = position.board.filter((die, cell) => die !== null && !faults.has(cell));
  const share = sound.length / (rows * cols);
  const buttons = (rules: number[]): unknown => rules.map((rule) => ruleButton(view, rule));
  const header = (line: 'row' | 'col', index: number): TemplateResult =>
    html`<div class="${line}-rules" role=${line === 'row' ? 'rowheader' : 'columnheader'}>
      <span class="unseen">${capitalised(words[line])} ${index + 1}</span>
      ${buttons(rulesOfLine(level, line, index))}
    </div>`;

  return html`<div class="window" part="window">
    <div class="arch">
      ${guard([share], () => fanlight(share))} ${buttons(rulesWhere(level, isBoardRule))}
    </div>
    <div role="grid" aria-label=${words.window} aria-describedby="keys">
      <div role="row">
        <div class="row-rules" role="columnheader"><span class="unseen">${words.rules}</span></div>
        ${range(cols).map((col) => header('col', col))}
      </div>
      ${range(rows).map(
        (row) =>
          html`<div role="row">
            ${header('row', row)} ${range(cols).map((col) => pane(view, row * cols + col, faults))}
          </div>`,
      )}
    </div>
  </div>`;
}

/** Every die has a slot of its own, so that none shifts under a finger when another is taken. */
export function renderTray(view: WindowView): TemplateResult {
  const { level, position, words } = view;
  const slots = level.dice.map((code, slot) => {
    const isHere = position.places[slot] === null;
    const hint = (isHere && view.hintMarks?.slotClasses(view.lights, dieOf(code))) || [];
    const note = hint.includes('struck') ? `, ${words.ruledOut}` : '';
    return html`<button
      type="button"
      class="slot ${marksOn(view, { slot })} ${hint.join(' ')}"
      data-slot=${slot}
      aria-label=${capitalised(isHere ? dieName(dieOf(code), words) : words.emptySlot) + note}
      aria-pressed=${isSameHolder(view.chosen, { slot })}
    >
      ${isHere ? piece(level, slot) : nothing}
    </button>`;
  });
  return html`<div class="tray" part="tray" role="toolbar" aria-label=${capitalised(words.tray)}>
    ${slots}
  </div>`;
}

function pane(view: WindowView, cell: number, faults: ReadonlySet<number>): TemplateResult {
  const { level, position } = view;
  const numbers = rulesOfCell(level, cell);
  const rules = numbers.map((number) => level.rules[number]);
  const color = rules.find((rule) => rule.type === 'cell-color')?.color;
  const value = rules.find((rule) => rule.type === 'cell-value')?.value;
  const held = position.places.indexOf(cell);
  const isBroken = numbers.some((number) => position.judgements[number].state === 'broken');
  const marks = view.hintMarks?.cellMarks(view.lights, cell);
  // A die or a hint's marks take the place of the pane's rule, which is repeated in the corner.
  const isCovered = held >= 0 || marks?.content !== undefined;
  const reminder = html`<span class="reminder ${isBroken ? 'broken' : 'satisfied'}">
    ${tile(color, value)}
  </span>`;
  const classes = [
    marksOn(view, { cell }),
    faults.has(cell) && 'fault',
    numbers.includes(view.askedRule ?? -1) && 'lit',
    marks?.classes,
    rules.length > 0 && 'ruled',
  ];
  return html`<div
    class="pane ${classes.filter(Boolean).join(' ')}"
    role="gridcell"
    data-cell=${cell}
    .style=${`--turn:${Math.floor(cell / level.cols) + (cell % level.cols)}`}
    aria-label=${cellLabel(view, cell)}
    aria-selected=${isSameHolder(view.chosen, { cell })}
  >
    <span class="glass ${color ? `tinted ${color}` : ''}"
      >${isCovered ? nothing : face(color, value)}</span
    >
    ${held < 0 ? nothing : piece(level, held)} ${marks?.content}
    ${isCovered && rules.length > 0 ? reminder : nothing} ${marks?.letter}
  </div>`;
}

function piece({ dice }: Level, number: number): TemplateResult {
  const die = dieOf(dice[number]);
  return html`<span class="die ${colorOf(die)}" data-piece=${number}>
    ${guard([die], () => face(colorOf(die), markOf(die, 'value')))}
  </span>`;
}

function ruleButton(view: WindowView, number: number): TemplateResult {
  const { level, position } = view;
  const isLit = number === view.askedRule || view.lights.rules?.includes(number);
  return html`<button
    type="button"
    class="rule ${position.judgements[number].state} ${isLit ? 'lit' : ''}"
    data-rule=${number}
    aria-label=${ruleLabel(view, number)}
  >
    ${guard([level], () => glyph(level.rules[number]))}
  </button>`;
}

function marksOn({ chosen, over }: WindowView, holder: Holder): string {
  return `${isSameHolder(chosen, holder) ? 'chosen' : ''} ${isSameHolder(over, holder) ? 'target' : ''}`;
}
