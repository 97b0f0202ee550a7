import { define } from '../elements/shared/define.js';
import { ZebraWorksheet } from '../elements/zebra/worksheet/zebra-worksheet.js';
import './whodunnit.js';
import './zebra-sources.js';

define('zebra-worksheet', ZebraWorksheet);

export { ZebraWorksheet };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-worksheet': ZebraWorksheet;
  }
}
