import { css } from 'lit';

/**
 * A `.card.framed` holds a `.header` and a `.frame`. The frame fits the screen, or takes what is
 * left of a height that the page gives. Nothing inside it can change its size.
 */
export const frameStyles = css`
  @media screen {
    .card {
      --screen: max(32rem, 100svh - 10px);
      --frame: min(var(--screen), 43.5rem);
    }

    /* There is room beside the board here, and with its header the card fits a slide. */
    @container (width >= 860px) {
      .card {
        --frame: min(var(--screen), 37.5rem);
      }
    }

    .card.framed,
    .card.waiting {
      display: flex;
      flex-direction: column;
      height: 100%;
      min-height: 0;
      padding: 0 clamp(5px, 1.4cqi, 16px) clamp(5px, 1cqi, 10px);
    }

    .card.waiting::before {
      content: '';
      flex: 0 1 calc(var(--frame) + 5rem);
    }

    .framed > .header {
      flex: 1 999 auto;
      min-height: 2.6rem;
      overflow-y: auto;
    }

    .frame {
      position: relative;
      flex: 999 1 var(--frame);
      min-height: 22rem;
      max-height: var(--screen);
      container: frame / size;
    }
  }
`;
