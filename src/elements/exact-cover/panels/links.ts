import { html, svg } from 'lit';
import { columnRings, type Link } from '../../../core/exact-cover/timeline/links.js';
import { columnName, rowName, type Scene } from '../scene.js';
import { spotlight } from '../spotlight.js';
import { panelWords } from './words.js';

const MOST_COLUMNS = 16;
const MOST_ROWS = 20;
const PITCH = 48;
/** How far an unlinked node steps out of its column's line. */
const ASIDE = 17;

/** The nodes and their links. A ring that closes leaves by one edge and comes in at the other. */
export function links(scene: Scene): unknown {
  const { timeline } = scene.player;
  const { problem } = timeline;
  const { matrix } = timeline.search;
  const { primary, secondary, rows } = problem;
  const width = primary.length + secondary.length;
  const own = panelWords(scene);
  if (width > MOST_COLUMNS || rows.length > MOST_ROWS) return html`<p>${own.tooLarge}</p>`;

  const lit = spotlight(timeline).rows;
  const isLive = (row: number): boolean => row < 0 || matrix.rowState(row) === 'live';
  const x = (column: number, row = -1): number => (column + 1) * PITCH + (isLive(row) ? 0 : ASIDE);
  const y = (row: number): number => (row + 1.6) * PITCH * 0.9;
  const look = (row: number): string =>
    isLive(row) ? '' : `unlinked ${matrix.rowState(row)} ${lit.includes(row) ? 'lit' : ''}`;

  const headLook = (column: number): string => (matrix.coveredBy(column) >= 0 ? 'unlinked' : '');

  /** A link that points down if `sign` is 1, and up if it is -1. */
  const arrow = (column: number, from: number, to: number, sign: number): string => {
    const wraps = (to - from) * sign <= 0;
    const edge = sign < 0 ? -1.6 : to === from && from < 0 ? -0.4 : rows.length - 0.35;
    const end = wraps ? y(edge) : y(to) - sign * 13;
    const [start, side] = [y(from) + sign * 11, sign * 4];
    const bend = (end - start) / 3;
    const [x1, x2] = [x(column, from) + side, x(column, wraps ? from : to) + side];
    return `M${x1} ${start}C${x1} ${start + bend} ${x2} ${end - bend} ${x2} ${end}m-3 ${-side}l3 ${side} 3 ${-side}`;
  };
  const node = (column: number, { row, up, down }: Link): unknown =>
    svg`<g class=${row < 0 ? headLook(column) : look(row)}><path d=${arrow(column, row, down, 1)} /><path d=${arrow(column, row, up, -1)} />${
      row < 0 ? '' : svg`<circle cx=${x(column, row)} cy=${y(row)} r="9" />`
    }</g>`;

  const open = [-1, ...primary.keys()].filter(
    (column) => column < 0 || matrix.coveredBy(column) < 0,
  );
  const headRing = open.map((column, i) => {
    const gap = ((open[i + 1] ?? width - 0.3) - column) * PITCH;
    const lift = gap > PITCH ? -30 : 0;
    return `M${x(column)} ${y(-1)}c0 ${lift} ${gap} ${lift} ${gap} 0`;
  });
  const head = (column: number): unknown =>
    svg`<g class=${headLook(column)} transform="translate(${x(column)} ${y(-1)})"><rect x="-15" y="-11" width="30" height="22" rx="6" /><text>${column < 0 ? '•' : columnName(problem, column).slice(0, 3)}</text></g>`;

  return html`<svg
      class="links"
      role="img"
      aria-label=${own.links}
      width=${x(width) + 24}
      viewBox="-24 -4 ${x(width) + 24} ${y(rows.length)}"
    >
      <path d=${headRing.join('')} />
      ${rows.map(
        ({ columns }, row) =>
          svg`<g class=${look(row)}><text y=${y(row)}>${rowName(problem, row).slice(0, 6)}</text><path class="across" d="M${columns.map((column) => `${x(column, row)} ${y(row)}`).join(' ') || '0 0'}" /></g>`,
      )}
      ${columnRings(problem, matrix.chosen).map((ring, column) => [ring.map((link) => node(column, link)), head(column)])}
      ${head(-1)}
    </svg>
    <p class="note">${own.linksNote}</p>`;
}
