import { css } from 'lit';

/** What the four parts draw alike. */
export const partStyles = css`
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
    --hue: var(--puzzle-category-1, #a99cf0);
  }

  .hue-1 {
    --hue: var(--puzzle-category-2, #f79c94);
  }

  .hue-2 {
    --hue: var(--puzzle-category-3, #7fd1a2);
  }

  .hue-3 {
    --hue: var(--puzzle-category-4, #86bdf5);
  }

  .hue-4 {
    --hue: var(--puzzle-category-5, #f3c866);
  }

  .hue-5 {
    --hue: var(--puzzle-category-6, #eea0d6);
  }

  .hue-6 {
    --hue: var(--puzzle-category-7, #72d3d3);
  }

  .hue-7 {
    --hue: var(--puzzle-category-8, #f7ab6e);
  }

  .hue-8 {
    --hue: var(--puzzle-category-9, #bcd56a);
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
