import { css } from 'lit';

/**
 * A `.card.framed` holds a `.header` and a `.frame`. The frame fits the screen, or takes what is
 * left of a height that the page gives. Nothing inside it can change its size.
 */
export const frameStyles = css`
  @media screen {
    .card {
      --screen: max(512px, 100svh - 10px);
      --frame: min(var(--screen), 696px);
    }

    @container (width >= 810px) {
      .card {
        --screen: max(380px, 100svh - 10px);
      }
    }

    /* A phone on its side has room beside the board. */
    @media (height < 420px) {
      @container (width >= 620px) {
        .card {
          --screen: max(300px, 100svh - 10px);
          --least-frame: 260px;
        }
      }
    }

    /* There is room beside the board here, and with its header the card fits a slide. */
    @container (width >= 860px) {
      .card {
        --frame: min(var(--screen), 600px);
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
      /* A narrow header has more lines. */
      flex: 0 1 calc(var(--frame) + clamp(80px, 180px - 12cqi, 140px));
    }

    .framed > .header {
      flex: 1 999 auto;
      min-height: 2.6em;
      overflow-y: auto;
    }

    .frame {
      position: relative;
      flex: 999 1 var(--frame);
      min-height: var(--least-frame, 352px);
      max-height: var(--screen);
      container: frame / size;
    }
  }
`;
