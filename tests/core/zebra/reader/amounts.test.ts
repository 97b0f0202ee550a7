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
