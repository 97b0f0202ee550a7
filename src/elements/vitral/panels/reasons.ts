import { html, type TemplateResult } from 'lit';
import { diceIn, type Die } from '../../../core/vitral/die.js';
import type { Hint } from '../../../core/vitral/hint.js';
import type { Rule } from '../../../core/vitral/level.js';
import { cellName, dieName, ruleSentence } from '../../../core/vitral/wording/wording.js';
import { tileOf } from '../glass/die.js';
import type { Telling } from '../play/speech.js';
import { entry } from './glossary.js';

type ForcedHint = Extract<Hint, { type: 'forced' }>;

/** One rule's part in a deduction: the other dice, or the other cells, that it rules out. */
interface Reason {
  readonly rule: Rule;
  readonly lead: string;
  readonly dice: readonly Die[];
  /** The dice or the cells, in words. */
  readonly names: string;
}

export function renderReasons(telling: Telling, hint: ForcedHint): TemplateResult {
  const entries = reasonsFor(telling, hint).map(({ rule, lead, dice, names }) => {
    const tiles = html`<span class="tiles" role="img" aria-label=${names}
      >${dice.map(tileOf)}</span
    >`;
    return entry(rule, html`${lead} ${dice.length > 0 ? tiles : `${names}.`}`);
  });
  return html`<div class="panel reasons" part="panel">
    <p class="eyebrow">${telling.words.why}</p>
    <ul class="entries">
      ${entries.length > 0 ? entries : html`<li>${telling.words.nothingElse}</li>`}
    </ul>
  </div>`;
}

export function spokenReasons(telling: Telling, hint: ForcedHint): string[] {
  return reasonsFor(telling, hint).map(({ lead, names }) => `${lead} ${names}.`);
}

function reasonsFor({ level, words }: Telling, hint: ForcedHint): Reason[] {
  const { wording } = words;
  const isAboutDice = hint.technique === 'only-die';
  return [false, true].flatMap((reach) =>
    level.rules.flatMap((rule, number) => {
      const strikes = hint.strikes.filter((one) => one.rule === number && one.reach === reach);
      if (strikes.length === 0) return [];
      const dice = isAboutDice ? diceIn(strikes.reduce((all, one) => all | one.dice, 0)) : [];
      const names = isAboutDice
        ? dice.map((die) => dieName(die, wording)).join(', ')
        : strikes.map(({ cell }) => cellName(cell, level.cols, wording)).join('; ');
      const verdict = reach ? words.wouldStrand : words.wouldBreak;
      const subject = isAboutDice ? '' : ` ${words.dieIn(dieName(hint.die, wording))}`;
      const lead = `${ruleSentence(rule, level.cols, wording)}. ${verdict}${subject}`;
      return [{ rule, lead, dice, names }];
    }),
  );
}
