import { define } from '../elements/shared/define.js';
import { ZebraGrid } from '../elements/zebra/grid/zebra-grid.js';

define('zebra-grid', ZebraGrid);

export { ZebraGrid };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-grid': ZebraGrid;
  }
}
