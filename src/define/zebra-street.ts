import { define } from '../elements/shared/define.js';
import { ZebraStreet } from '../elements/zebra/street/zebra-street.js';

define('zebra-street', ZebraStreet);

export { ZebraStreet };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-street': ZebraStreet;
  }
}
