// Writes the demo and Storybook as one static folder, site/.
import { SITE, writeSite } from './build/site-folder.js';

await writeSite(SITE);
console.log(`The site is in ${SITE}.`);
