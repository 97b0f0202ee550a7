import { css } from 'lit';

/**
 * The design tokens. A page sets the `--puzzle-*` properties; the short names are ours, and are
 * declared on the wrapper so that a page's own `--accent` or `--line` never reaches them.
 */
export const tokens = css`
  .root {
    --surface: var(--puzzle-surface, light-dark(#fffdf9, #22242e));
    --text: var(--puzzle-text, light-dark(#2c2a3a, #eceaf4));
    --accent: var(--puzzle-accent, light-dark(#5548c8, #b4abff));
    --good: var(--puzzle-good, light-dark(#17693f, #86e0ab));
    --bad: var(--puzzle-bad, light-dark(#b3232f, #ffa0a0));
    --notice: var(--puzzle-notice, light-dark(#e9ad12, #e8bd4a));
    --radius: var(--puzzle-radius, 12px);

    --muted: color-mix(in srgb, var(--text) 74%, var(--surface));
    --edge: color-mix(in srgb, var(--text) 52%, var(--surface));
    --line: color-mix(in srgb, var(--text) 15%, var(--surface));
    --panel: color-mix(in srgb, var(--text) 5%, var(--surface));
    --accent-soft: color-mix(
      in srgb,
      oklch(from var(--accent) 0.68 min(c * 1.5, 0.17) h) 20%,
      var(--surface)
    );
    --good-soft: color-mix(
      in srgb,
      oklch(from var(--good) 0.78 min(c * 2, 0.17) h) 24%,
      var(--surface)
    );
    --bad-soft: color-mix(
      in srgb,
      oklch(from var(--bad) 0.68 min(c * 2, 0.19) h) 18%,
      var(--surface)
    );
    --notice-soft: color-mix(in srgb, var(--notice) 19%, var(--surface));
    --target: 36px;
  }

  @media (pointer: coarse) {
    .root {
      --target: 44px;
    }
  }

  @media (forced-colors: active) {
    .root {
      --surface: Canvas;
      --text: CanvasText;
      --muted: CanvasText;
      --edge: CanvasText;
      --accent: Highlight;
      --good: CanvasText;
      --bad: CanvasText;
    }
  }
`;
