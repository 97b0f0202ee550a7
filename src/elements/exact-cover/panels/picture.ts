import { html, svg } from 'lit';
import type { Picture, Tile } from '../../../core/exact-cover/examples/example.js';
import type { Scene } from '../scene.js';
import { panelWords } from './words.js';

const MOST_TILES = 100;
const TILE_PIXELS = 44;

/** The board or the pieces, as the chosen rows have them. */
export function picture(scene: Scene): unknown {
  const { chosen } = scene.player.timeline.search.matrix;
  const { width, tiles } = scene.subject.picture?.(chosen) ?? columnTiles(scene);
  const height = Math.ceil(tiles.length / width);
  const at = (index: number): [number, number] => [index % width, Math.floor(index / width)];
  const borders = tiles.map(({ region }, index) => {
    const [x, y] = at(index);
    const left = x > 0 && region !== tiles[index - 1].region ? `M${x} ${y}v1` : '';
    return y > 0 && region !== tiles[index - width].region ? `${left}M${x} ${y}h1` : left;
  });
  const drawn = ({ text = '', hue, shaded }: Tile, index: number): unknown =>
    svg`<g class=${hue === undefined ? (shaded ? 'shaded' : '') : 'tinted'} transform="translate(${at(index).join()}) scale(.025)" .style=${`--hue:${150 + (hue ?? 0) * 150}`}><rect width="40" height="40" /><text x="20" y="21" font-size=${text === '♛' ? 32 : Math.min(22, 60 / text.length)}>${text}</text></g>`;
  const texts = tiles.map(
    ({ text, hue }, index) =>
      (text && (hue !== undefined || scene.subject.picture) ? text : '·') +
      ((index + 1) % width ? '' : ';'),
  );
  return html`<svg
    class="picture ${width > 2 * height ? 'long' : ''}"
    part="picture"
    role="img"
    aria-label="${panelWords(scene).picture}: ${texts.join(' ')}"
    width=${width * TILE_PIXELS}
    viewBox="-.05 -.05 ${width + 0.1} ${height + 0.1}"
  >
    ${tiles.map(drawn)}
    <path d="M0 0H${width}V${height}H0z${borders.join('')}" />
  </svg>`;
}

/** A problem that stands for nothing else is pictured by its columns, tinted by who covers them. */
function columnTiles({ subject: { problem }, player }: Scene): Picture {
  const { matrix } = player.timeline.search;
  const tiles = [...problem.primary, ...problem.secondary]
    .slice(0, MOST_TILES)
    .map((text, column) => {
      const row = matrix.coveredBy(column);
      return row < 0 ? { text } : { text, hue: row, region: row };
    });
  return { width: Math.min(tiles.length, 10) || 1, tiles };
}
