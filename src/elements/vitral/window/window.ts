import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../core/shared/range.js';
import { colorOf, dieOf, markOf } from '../../../core/vitral/die.js';
import { isBoardRule } from '../../../core/vitral/group.js';
import type { Level, Rule } from '../../../core/vitral/level.js';
import { capitalized, dieName } from '../../../core/vitral/wording/wording.js';
import { face, tile } from '../glass/die.js';
import { glyph } from '../glass/glyph.js';
import { cellLabel, ruleLabel, rulesOfCell } from '../play/speech.js';
import { isSameSpot, type Spot } from '../play/spot.js';
import { fanlight } from './fanlight.js';
import type { Scene } from './scene.js';

/** A row with more rules than this wraps them, so that the panes keep their size. */
const MOST_GLYPHS_ABREAST = 3;
/** As many as fit under a finger on a phone. */
const MOST_SLOTS_ABREAST = 7;

/** The custom properties by which the styles size a level's window. */
export function measuresOf(level: Level): string {
  const counts = range(level.rows).map((row) => rulesOfLine(level, 'row', row).length);
  const abreast = Math.min(MOST_GLYPHS_ABREAST, Math.max(...counts));
  const slots = Math.ceil(level.dice.length / Math.ceil(level.dice.length / MOST_SLOTS_ABREAST));
  return `--cols:${level.cols};--abreast:${abreast};--slots:${slots}`;
}

export function renderWindow(scene: Scene): TemplateResult {
  const { level, position, words } = scene;
  const { rows, cols } = level;
  const faults = new Set(position.judgements.flatMap(({ cells }) => cells));
  const sound = position.board.filter((die, cell) => die !== null && !faults.has(cell));
  const share = sound.length / (rows * cols);
  const buttons = (rules: number[]): unknown => rules.map((rule) => ruleButton(scene, rule));
  const header = (line: 'row' | 'col', index: number): TemplateResult =>
    html`<div class="${line}-rules" role=${line === 'row' ? 'rowheader' : 'columnheader'}>
      <span class="unseen">${capitalized(words.wording[line])} ${index + 1}</span>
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
            ${header('row', row)} ${range(cols).map((col) => pane(scene, row * cols + col, faults))}
          </div>`,
      )}
    </div>
  </div>`;
}

/** Every die has a slot of its own, so that none shifts under a finger when another is taken. */
export function renderTray(scene: Scene): TemplateResult {
  const { level, position, words } = scene;
  const slots = level.dice.map((code, slot) => {
    const isHere = position.places[slot] === null;
    return html`<button
      type="button"
      class="slot ${marksOn(scene, { slot })}"
      data-slot=${slot}
      aria-label=${capitalized(isHere ? dieName(dieOf(code), words.wording) : words.emptySlot)}
      aria-pressed=${isSameSpot(scene.chosen, { slot })}
    >
      ${isHere ? piece(level, slot) : nothing}
    </button>`;
  });
  return html`<div
    class="tray"
    part="tray"
    role="toolbar"
    aria-label=${capitalized(words.wording.tray)}
  >
    ${slots}
  </div>`;
}

function pane(scene: Scene, cell: number, faults: ReadonlySet<number>): TemplateResult {
  const { level, position, lit } = scene;
  const numbers = rulesOfCell(level, cell);
  const rules = numbers.map((number) => level.rules[number]);
  const color = rules.find((rule) => rule.type === 'cell-color')?.color;
  const value = rules.find((rule) => rule.type === 'cell-value')?.value;
  const held = position.places.indexOf(cell);
  const isBroken = numbers.some((number) => position.judgements[number].state === 'broken');
  // A die hides its pane's rule, so the rule is repeated in the corner.
  const reminder = html`<span class="reminder ${isBroken ? 'broken' : 'satisfied'}">
    ${tile(color, value)}
  </span>`;
  const classes = [
    marksOn(scene, { cell }),
    faults.has(cell) && 'fault',
    numbers.some((number) => lit.includes(number)) && 'lit',
  ];
  return html`<div
    class="pane ${classes.filter(Boolean).join(' ')}"
    role="gridcell"
    data-cell=${cell}
    .style=${`--turn:${Math.floor(cell / level.cols) + (cell % level.cols)}`}
    aria-label=${cellLabel(scene, cell, faults.has(cell))}
    aria-selected=${isSameSpot(scene.chosen, { cell })}
  >
    <span class="glass ${color ? `tinted ${color}` : ''}"
      >${held < 0 ? face(color, value) : nothing}</span
    >
    ${held < 0 ? nothing : piece(level, held)} ${held >= 0 && rules.length > 0 ? reminder : nothing}
  </div>`;
}

function piece({ dice }: Level, number: number): TemplateResult {
  const die = dieOf(dice[number]);
  return html`<span class="die ${colorOf(die)}" data-piece=${number}>
    ${guard([die], () => face(colorOf(die), markOf(die, 'value')))}
  </span>`;
}

function ruleButton(scene: Scene, number: number): TemplateResult {
  const { level, position, lit } = scene;
  return html`<button
    type="button"
    class="rule ${position.judgements[number].state} ${lit.includes(number) ? 'lit' : ''}"
    data-rule=${number}
    aria-label=${ruleLabel(scene, number)}
  >
    ${guard([level], () => glyph(level.rules[number]))}
  </button>`;
}

function marksOn({ chosen, target }: Scene, spot: Spot): string {
  return `${isSameSpot(chosen, spot) ? 'chosen' : ''} ${isSameSpot(target, spot) ? 'target' : ''}`;
}

function rulesOfLine(level: Level, line: string, index: number): number[] {
  return rulesWhere(level, (rule) => 'line' in rule && rule.line === line && rule.index === index);
}

function rulesWhere({ rules }: Level, test: (rule: Rule) => boolean): number[] {
  return range(rules.length).filter((number) => test(rules[number]));
}
