import { define } from '../elements/shared/define.js';
import { ZebraControls } from '../elements/zebra/controls/zebra-controls.js';

define('zebra-controls', ZebraControls);

export { ZebraControls };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-controls': ZebraControls;
  }
}
