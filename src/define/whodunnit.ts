// The topic `whodunnit` for every element on the page, whichever script it came from.
import { whodunnit } from '../elements/zebra/add-ons.js';
import * as whodunnitModule from '../play/zebra/whodunnit.js';

whodunnit.provide(whodunnitModule);
