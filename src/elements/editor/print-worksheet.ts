import { css } from 'lit';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { define } from '../shared/define.js';
import { ZebraWorksheet } from '../zebra/worksheet/zebra-worksheet.js';

/** A browser prints a whole page, so for that while the page is the worksheet alone. */
const pageStyles = css`
  @media screen {
    .stripes-and-suspects-print {
      display: none !important;
    }
  }

  @media print {
    body > :not(.stripes-and-suspects-print) {
      display: none !important;
    }
  }
`;

const EVENTS = ['pointerdown', 'keydown'];

/** Prints a puzzle with its key, and nothing of the page around the editor. */
export async function printWorksheet(puzzle: Puzzle, lang: string): Promise<void> {
  define('zebra-worksheet', ZebraWorksheet);
  const className = 'stripes-and-suspects-print';
  const sheet = document.createElement('zebra-worksheet');
  document.querySelector(`.${className}`)?.remove();
  document.body.append(Object.assign(sheet, { puzzles: [puzzle], lang, className }));
  const styles = pageStyles.styleSheet as CSSStyleSheet;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  await sheet.updateComplete;

  // A phone fires `afterprint` before it has drawn the pages, so the author's next move ends it.
  const end = (): void => {
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== styles);
    for (const type of EVENTS) removeEventListener(type, end, true);
  };
  for (const type of EVENTS) addEventListener(type, end, true);
  print();
}
