import { css } from 'lit';

export const chooserStyles = css`
  /* Always there and contained, so that opening the chooser does not lay the rooms out again. */
  .over-rooms {
    position: absolute;
    inset: 0;
    contain: size layout;
    pointer-events: none;
  }

  /* The spacer gives way where the chooser would stick out. */
  .overlay {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .overlay.over {
    flex-direction: column-reverse;
  }

  .overlay::before {
    content: '';
    flex: 0 1 calc(var(--y) * 100% + 2px);
  }

  .chooser {
    position: relative;
    left: calc(var(--x) * 100%);
    translate: calc(var(--x) * -100%);
    flex: none;
    width: min(100%, var(--size) * 88px);
    max-height: 100%;
    margin: 0;
    padding: 0;
    overflow: auto;
    overscroll-behavior: contain;
    box-shadow: 0 4px 16px #0004;
    color: inherit;
    font-size: 0.875em;
    pointer-events: auto;
  }

  header {
    display: flex;
    align-items: center;
    padding-left: 10px;
    background: var(--pastel);
  }

  header strong {
    flex: 1;
  }

  header .button {
    min-height: 28px;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(54px, 1fr));
    gap: 4px 2px;
    padding: 3px;
  }

  .choice {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 2px;
  }

  .choice .button {
    flex-direction: column;
    gap: 0;
    padding: 2px 0;
    border-radius: calc(var(--radius) / 1.5);
    font-weight: 500;
    line-height: 1.1;
  }

  .choice .name {
    font-size: clamp(10px, 15cqi / var(--size), 1em);
  }

  .choice .icon {
    font-size: 1.25em;
  }

  :is(.no, .crossed, .pencil-no) .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  :is(.pencil-yes, .pencil-no) [aria-pressed='true'] {
    border-style: dashed;
  }
`;
