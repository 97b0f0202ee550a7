// Spanish for every element on the page, whichever script it came from.
import { provideWords } from '../core/shared/language-registry.js';
import * as sections from '../locales/es/index.js';

provideWords('es', sections);
