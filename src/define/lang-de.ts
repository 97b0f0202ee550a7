// German for every element on the page, whichever script it came from.
import { provideWords } from '../language/registry.js';
import * as sections from '../language/de/index.js';

provideWords('de', sections);
