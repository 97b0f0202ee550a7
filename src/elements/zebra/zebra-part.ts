import { css, html, type CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import { GameLink } from '../shared/game-link.js';
import { onHistoryKey } from '../shared/game/controls.js';
import { OldWidget as Widget } from '../shared/old-widget.js';
import type { Play } from './play/play.js';
import { wordsFor } from './words/words.js';
import { zebraContext, type Table } from './zebra-context.js';

const partStyles = css`
  /* Inside a game's own card a part has no ground of its own; in an author's page it needs one. */
  .root {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--surface);
  }

  :host(.inner) .root {
    padding: 0;
    background: none;
  }

  .heading {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    margin-bottom: 4px;
    color: var(--muted);
    font-size: 0.8em;
  }

  .hue-0 {
    --hue: #a99cf0;
  }

  .hue-1 {
    --hue: #f79c94;
  }

  .hue-2 {
    --hue: #7fd1a2;
  }

  .hue-3 {
    --hue: #86bdf5;
  }

  .hue-4 {
    --hue: #f3c866;
  }

  .hue-5 {
    --hue: #eea0d6;
  }

  .hue-6 {
    --hue: #72d3d3;
  }

  .hue-7 {
    --hue: #f7ab6e;
  }

  .hue-8 {
    --hue: #bcd56a;
  }

  [class*='hue-'] {
    --pastel: light-dark(
      color-mix(in srgb, var(--hue) 42%, var(--surface)),
      color-mix(in srgb, var(--hue) 28%, var(--surface))
    );
  }

  .dab {
    stroke: var(--edge);
    stroke-width: 1.2;
  }
`;

/** A view of a zebra game. It reads the game through context, and sends it moves. */
export abstract class ZebraPart extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  private readonly link = new GameLink(this, zebraContext);

  private shownPlay?: Play;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (this.table) onHistoryKey(event, this.table.play.session);
    });
  }

  protected get table(): Table | undefined {
    return this.link.game?.table();
  }

  protected abstract renderTable(table: Table): unknown;

  /** When one puzzle replaces another, the parts take a frame each, so that no frame is long. */
  protected override scheduleUpdate(): ReturnType<Widget['scheduleUpdate']> {
    const play = this.table?.play;
    if (!play || !this.shownPlay || play === this.shownPlay) return super.scheduleUpdate();
    return play.turns.take(() => super.scheduleUpdate());
  }

  protected override renderInside(): unknown {
    const { table } = this;
    this.shownPlay = table?.play;
    if (table) return this.renderTable(table);
    return this.link.game ? '' : html`<p class="heading">${wordsFor(this.language).noGame}</p>`;
  }
}

/** The letter of a key that is pressed on its own, in lower case. */
export function plainKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return key.length === 1 ? key.toLowerCase() : key;
}
