// German for every element on the page, whichever script it came from.
import { provideWords } from '../core/shared/language-registry.js';
import * as sections from '../locales/de/index.js';

provideWords('de', sections);
