import { css, unsafeCSS } from 'lit';

/** The categories' colours, unless the page gives its own. */
export const HUES = '#a99cf0 #f79c94 #7fd1a2 #86bdf5 #f3c866 #eea0d6 #72d3d3 #f7ab6e #bcd56a'.split(
  ' ',
);
const hueRule = (hue: string, i: number): string =>
  `.hue-${i}{--hue:var(--puzzle-category-${i + 1},${hue})}`;

const commonStyles = css`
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

/** What the four parts draw alike. */
export const partStyles = [unsafeCSS(HUES.map(hueRule).join('')), commonStyles];
