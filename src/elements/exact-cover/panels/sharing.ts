import { html, nothing } from 'lit';
import { formatDlx } from '../../../core/exact-cover/format-dlx.js';
import { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import { finish, type Work } from '../../../core/shared/work.js';
import { button } from '../../shared/button.js';
import { narrate } from '../narration.js';
import type { Scene } from '../scene.js';
import { notesOf } from './notes.js';
import { panelWords } from './words.js';

/** The trace of a matrix this small is written at once, so that it prints without having been seen. */
const HOMEWORK_ROWS = 20;
const STEPS_SHOWN = 200;
const STEPS_COPIED = 20_000;

/** Every step as a numbered sentence: a model answer. */
export function trace(scene: Scene): unknown {
  const { player, language } = scene;
  const notes = notesOf(player);
  const key = `${language} ${[...player.timeline.picks]}`;
  if (notes.traceKey !== key) {
    notes.traceKey = key;
    const work = traceText(scene, STEPS_SHOWN);
    if (player.timeline.problem.rows.length <= HOMEWORK_ROWS) notes.trace = finish(work);
    else player.later(work, (text) => (notes.trace = text));
  }
  return html`<div
    class="trace scrolls"
    role="group"
    tabindex="0"
    aria-label=${panelWords(scene).trace}
  >
    ${notes.trace?.split('\n').map((line, i) => html`<p aria-current=${i + 1 === player.timeline.position ? 'step' : nothing}>${line}</p>`)}
  </div>`;
}

/** The buttons that take the matrix or the trace elsewhere. */
export function sharing(scene: Scene): unknown {
  const { player, modes } = scene;
  const own = panelWords(scene);
  const notes = notesOf(player);
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      notes.copy = { message: own.copied };
    } catch {
      // A sandboxed frame or a page without HTTPS has no clipboard.
      notes.copy = { message: own.notCopied, text };
    }
    scene.announce(notes.copy.message);
    scene.redraw();
  };
  const withTrace = (use: (text: string) => unknown) => (): void =>
    player.later(traceText(scene, STEPS_COPIED), use);
  const canWrite = scene.subject.problem.primary.length > 0;
  return html` ${button(own.copyDlx, () => copy(formatDlx(scene.pure())), { disabled: !canWrite })}
    ${modes.mode === 'exercise' ? nothing : [button(own.copyTrace, withTrace(copy)), button(own.printTrace, withTrace(print))]}
    <span class="note">${notes.copy?.message}</span>
    ${notes.copy?.text ? html`<textarea readonly rows="4" aria-label=${own.notCopied} .value=${notes.copy.text}></textarea>` : nothing}`;
}

function* traceText(scene: Scene, limit: number): Work<string> {
  const { problem, options, picks } = scene.player.timeline;
  const timeline = new Timeline(problem, options);
  picks.forEach((pick, position) => timeline.picks.set(position, pick));
  const lines: string[] = [];
  while (!timeline.ended && lines.length < limit) {
    yield;
    timeline.forward();
    lines.push(`${timeline.position}. ${narrate(timeline, scene)}`);
  }
  return lines.join('\n') + (timeline.ended ? '' : '\n…');
}

/** Prints the text alone, from a frame, since the page around it is not ours to print. */
function print(text: string): void {
  const frame = document.body.appendChild(document.createElement('iframe'));
  frame.inert = true;
  frame.style.cssText = 'position:fixed;width:0;height:0;border:0';
  const { contentDocument, contentWindow } = frame;
  if (!contentDocument || !contentWindow) return frame.remove();
  contentDocument.body.style.cssText = 'font:11pt/1.6 sans-serif;white-space:pre-wrap';
  contentDocument.body.textContent = text;
  contentWindow.onafterprint = () => setTimeout(() => frame.remove());
  contentWindow.print();
}
