import { describe, it } from 'node:test';
import { assertRefused, reads, table } from './read-clue.js';

const CLASS = `Child: Ada, Ben, Cleo, Dev
Age: 6, 7, 8, 9
Pet: cat, fox, owl, eel
Snack: bun, pear, waffle, yogurt`;

function says(title: string, lists: string, rows: string): void {
  describe(title, () => {
    for (const [clue, part] of table(rows)) it(clue, () => assertRefused(lists, clue, part));
  });
}

says(
  'a clue about two people',
  CLASS,
  `
  Ada sat with the 7-year-old. => one person or two
  Ada did not sit with the 7-year-old. => one person or two
  The 9-year-old babysits Ben. => one person or two
  Ada shares with the cat owner. => one person or two
  Ada is friends with the cat owner. => one person or two
  The 6-year-old chatted with the fox owner. => one person or two
  Ada's classmate has the owl. => "classmate"
  Ada's teacher has the owl. => "teacher"
`,
);

says(
  'a clue that states less than it seems to',
  CLASS,
  `
  Ada is going on 8. => "8"
  Ada turns 8 soon. => soon
  I guess Ada has the cat. => guess
  Ada dreams of an owl. => "dreams"
  Ada hopes to be the owl owner. => "hopes"
  Ada is saving up for a fox. => "saving"
  Yogurt makes Ben ill. => ill
  Ben threw out the pear. => "threw"
  Ada is not the only one older than Ben. => only one
  Ada is the only one older than Ben. => only one
`,
);

says(
  'a refusal quotes the words that it could not place',
  CLASS,
  `
  Ada will be 8 next year. => "next year"
  Ada is wiser than Ben. => "wiser than Ben"
  Ada walks her terrier. => "terrier" is not in any list. Use a listed value
  Ada gave the owl a wide berth. => a wide berth"
  Ben hat keine Katze. => "Katze"
`,
);

reads(
  'one person, named by age or in other words',
  CLASS,
  `
  Ada is the 7-year-old. => same Ada 7
  The 7-year-old is not Ada. => not same 7 Ada
  Ada is either the one with an age of 6 or the 7-year-old. => either Ada 6 7
  Ada has either the cat or else the owl. => either Ada cat owl
  Someone other than Ada has the owl. => not same owl Ada
  Ada didn't end up with the bun. => not same Ada bun
`,
);

reads(
  'idioms with a word of position',
  `Clock: Atlas, Belle, Comet, Duke
Year: 1800, 1815, 1830, 1845
Restorer: Ames, Boyd, Cruz, Dunn
Discount: 10%, 15%, 20%, 25%`,
  `
  The Atlas dates back to 1815. => same Atlas 1815
  The Belle was marked down 20%. => same Belle 20%
  The clock under the care of Boyd is the Duke. => same Boyd Duke
  The Comet should be repaired in 1830. => same Comet 1830
  Cruz came down with the Duke. => same Cruz Duke
  The Atlas was made a decade and a half before the Duke. => before Atlas Duke by Year gap 15
`,
);

reads(
  'further comparisons',
  `Name: Ada, Ben, Cleo, Dev
Distance: 2 miles, 4 miles, 6 miles, 8 miles
Points: 10, 20, 30, 40`,
  `
  Ada's farm is more distant than Ben's. => after Ada Ben by Distance
  Ada trailed Ben by 10 points. => before Ada Ben by Points gap 10
`,
);
