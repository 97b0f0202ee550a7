// Brazilian Portuguese for every element on the page, whichever script it came from.
import { provideWords } from '../language/registry.js';
import * as sections from '../language/pt/index.js';

provideWords('pt', sections);
