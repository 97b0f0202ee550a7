import { css } from 'lit';

/** The story stands in a game's header, or before its clues. */
export const storyStyles = css`
  .question {
    font-weight: 600;
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-block: 2px;
    font-size: 0.9em;
    list-style: none;
  }

  .cards li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) / 1.5);
    background: var(--panel);
  }

  .cards .icon {
    font-size: 1.6em;
  }
`;
