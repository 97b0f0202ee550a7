import { html, nothing } from 'lit';
import type { TreeNode } from '../../../core/exact-cover/timeline/tree.js';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import type { ViewModel } from '../view-model.js';
import { arrowKeys } from './arrow-keys.js';
import { panelWords } from './wording.js';

/** Of a deeper path, only the lower end is drawn. */
const MOST_LEVELS = 90;

/** The search tree: a node is a row that was tried, with the column that was chosen next under it. */
export function tree(model: ViewModel): unknown {
  const { player, words, options } = model;
  const { problem, step: lastStep } = player.timeline;
  const own = panelWords(model);
  const path: TreeNode[] = [];
  for (let at = player.timeline.tree, level = 0; level < MOST_LEVELS; level++) {
    path.unshift(at.node);
    if (!at.parent) break;
    at = at.parent;
  }

  /** `level` is its place on the path; a finished node has none. */
  const draw = (node: TreeNode, level = -1): unknown => {
    const { row, column, children, tries, solutions, step } = node;
    const next = level < 0 ? undefined : path[level + 1];
    const isHere = level >= 0 && !next;
    const isLeaf = children.length === 0 && !next;
    const hasFailed = !isHere || lastStep?.type === 'dead-end' || lastStep?.type === 'broken';
    const outcome = !isLeaf ? '' : solutions > 0 ? 'solved' : hasFailed ? 'failed' : '';
    const name = row === undefined ? (step > 0 ? '…' : own.root) : rowName(problem, row);
    const branch = column === undefined ? '' : columnName(problem, column);
    const isFolded = isLeaf && tries > 1;
    const mark = { solved: '✓', failed: '✗', '': '' }[outcome];
    const spoken = [
      name,
      `${words.step} ${words.amount(step)}`,
      branch && `${words.column} ${branch}`,
      isFolded && `${words.amount(tries)} ${own.tries}`,
      outcome && own.leaves[outcome],
    ]
      .filter(Boolean)
      .join(', ');
    return html`<li class=${level < 0 ? '' : 'open'}>
      <button
        class="${outcome} ${isFolded ? 'folded' : ''}"
        title=${spoken}
        aria-label=${spoken}
        aria-current=${isHere ? 'step' : nothing}
        tabindex=${level === 0 ? 0 : -1}
        data-note="${mark}${isFolded ? ` +${words.amount(tries - 1)}` : branch}"
        @click=${() => options.controls && player.seek(step)}
        .textContent=${name}
      ></button>
      ${
        isLeaf
          ? nothing
          : html`<ul>
              ${children.map((child) => draw(child))}${next && draw(next, level + 1)}
            </ul>`
      }
    </li>`;
  };
  return html`<ul class="tree scrolls" @keydown=${arrowKeys}>
    ${draw(path[0], 0)}
  </ul>`;
}
