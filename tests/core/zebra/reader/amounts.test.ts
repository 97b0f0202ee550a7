import { reads } from './read-clue.js';

const PEOPLE = 'Name: Ada, Ben, Cleo\n';

reads(
  'units',
  `${PEOPLE}Distance: 4 light years, 6 light years, 8 light years
Speed: 10 mph, 20 mph, 30 mph
Votes: 1.5 million, 2 million, 2.5 million
Wage: $9, $10, $11`,
  `
  Ada is 2 light years farther away than Ben. => after Ada Ben by Distance gap 2
  Ada is slower than the 20 mph one. => before Ada 20 mph by Speed
  Ada got 500,000 more votes than Ben. => after Ada Ben by Votes gap 500000
  Ada charges less per hour than Ben. => before Ada Ben by Wage
  Ada earns $9/hour. => same Ada $9
`,
);

reads(
  'numbers that only number things',
  `${PEOPLE}Row: 1, 2, 3
Gate: 7, 11, 18
Average: .275, .280, .290
Order: first, second, third
Walk: 1.5 miles, 2 miles, 3 miles`,
  `
  Ada sat 2 rows behind Ben. => after Ada Ben by Row gap 2
  Ada left from gate 7. => same Ada 7
  Ada has a .275 average. => same Ada .275
  Ada ended up in third place. => same Ada third
  Ada walked half a mile more than Ben. => after Ada Ben by Walk gap 0.5
  Ada walked 1/2 mile less than Ben. => before Ada Ben by Walk gap 0.5
  Ada walked one and a half miles farther than Ben. => after Ada Ben by Walk gap 1.5
`,
);

reads(
  'fractions',
  `${PEOPLE}Age: 5 years, 5½ years, 7 1/2 years
Weight: 1 carat, 1.25 carats, 2 carats
Budget: $1 million, $1.5 million, $2.5 million`,
  `
  Ada is 2½ years older than Ben. => after Ada Ben by Age gap 2.5
  Ada is 2 ½ years older than Ben. => after Ada Ben by Age gap 2.5
  Ada is 2 1/2 years older than Ben. => after Ada Ben by Age gap 2.5
  Ada is 2-1/2 years older than Ben. => after Ada Ben by Age gap 2.5
  Ada is two and a half years older than Ben. => after Ada Ben by Age gap 2.5
  Ada is two years and a half older than Ben. => after Ada Ben by Age gap 2.5
  Ada is ½ year younger than Ben. => before Ada Ben by Age gap 0.5
  Ada is half of a year younger than Ben. => before Ada Ben by Age gap 0.5
  Ada is ２ years older than Ben. => after Ada Ben by Age gap 2
  Ada is five and a half years old. => same Ada 5½ years
  Ada is 7.5 years old. => same Ada 7 1/2 years
  Ada's gem is a quarter of a carat heavier than Ben's. => after Ada Ben by Weight gap 0.25
  Ada's gem is three-quarters of a carat lighter than Ben's. => before Ada Ben by Weight gap 0.75
  Ada spent half a million dollars more than Ben. => after Ada Ben by Budget gap 500000
  Ada spent a million dollars less than Ben. => before Ada Ben by Budget gap 1000000
  Ada spent one and a half million dollars more than Ben. => after Ada Ben by Budget gap 1500000
`,
);

reads(
  'depths and small change',
  `${PEOPLE}Depth: 10 m, 20 m, 30 m
Fee: $0.25, $0.50, $1`,
  `
  Ada swam 10 m further down than Ben. => after Ada Ben by Depth gap 10
  Ada swam farther up than Ben. => before Ada Ben by Depth
  Ada stayed 20 m closer to the surface than Ben. => before Ada Ben by Depth gap 20
  Ada paid $.50 less than Ben. => before Ada Ben by Fee gap 0.5
`,
);
