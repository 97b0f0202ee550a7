import { FAIR, reads, STREET } from './read-clue.js';

reads(
  'less common wordings in a street',
  STREET,
  `
  Ada is a minimum of 4 years older than Ben. => after Ada Ben by Age minGap 4
  Ada is no more than 4 years older than Ben. => after Ada Ben by Age maxGap 4
  Ada is no less than 4 years older than Ben. => after Ada Ben by Age minGap 4
  Ada is 4 years or less older than Ben. => after Ada Ben by Age maxGap 4
  Ada is between 2 and 6 years older than Ben. => after Ada Ben by Age minGap 2 maxGap 6
  Exactly one of these is false: Ada has the cat; Ben is 20. => count (not same Ada cat; not same Ben 20) min 1 max 1
  Two houses stand between Ada and Ben. => apart Ada Ben gap 3
  Between Ada and Ben there is not one house. => not apart Ada Ben gap 2
  There is no house between Ada and Ben. => next-to Ada Ben
  Ada is separated from Ben by two houses. => apart Ada Ben gap 3
  Ada lives two houses from Ben. => apart Ada Ben gap 2
  Ada lives in the second house from Ben. => apart Ada Ben gap 2
  Ada lives in the next house to the right of Ben. => after Ada Ben gap 1
  Ada lives to Ben's immediate left. => just-before Ada Ben
  Ada lives beside the vet. => next-to Ada vet
  Ada borders the vet. => next-to Ada vet
  Ada immediately follows Ben. => just-after Ada Ben
  Ada lives directly left of or directly right of Ben. => next-to Ada Ben
  Ada lives between Ben on the left and Cleo on the right. => between-in-order Ada Ben Cleo
  One of Ada's neighbours drinks tea. => next-to tea Ada
  Ada lives in the next to last house. => same Ada 4
  Ada lives in the penultimate house. => same Ada 4
  Ada lives in an even-numbered house. => among Ada 2 4
  Ada lives at one end or the other. => at-end Ada
  Ada is two years Ben's senior. => after Ada Ben by Age gap 2
  Ada is the next oldest. => same Ada 26
  Ada is under 24. => before Ada 24 by Age
  Ada is a lot older than Ben. => after Ada Ben by Age
  Ada is older than everyone else. => last Ada by Age
  The sum of the ages of Ada and Ben is 42. => sum Ada Ben by Age amount 42
  The combined age of Ada and Ben is 42. => sum Ada Ben by Age amount 42
  Ada and Ben have a combined age of 42. => sum Ada Ben by Age amount 42
  One of Ada and the vet has the cat and the other drinks tea. => pairs Ada vet cat tea
  Ada and Ben have the cat and the fox, but not necessarily in that order. => pairs Ada Ben cat fox
  The five people are, in no particular order, Ada, the vet, the cat owner, the tea drinker and the 22-year-old. => all-different Ada vet cat tea 22
  Ada has the cat if and only if Ben has the fox. => all (if (same Ada cat; same Ben fox); if (same Ben fox; same Ada cat))
  Unless Ada has the cat, Ben has the fox. => any (same Ada cat; same Ben fox)
  Ada has the cat and/or Ben drinks tea. => any (same Ada cat; same Ben tea)
  Either Ada has the cat or Ben drinks tea, or both. => any (same Ada cat; same Ben tea)
  It is false that Ada has the cat. => not same Ada cat
  We know that Ada has the cat. => same Ada cat
  Only Ada drinks tea. => same Ada tea
  Ada is the only one who drinks tea. => same Ada tea
  There isn't a fox in the red house. => not same fox red
  Ada is different from the vet. => not same Ada vet
  Ada has any pet but the fox. => not same Ada fox
  Ada drinks something other than tea. => not same Ada tea
  Ada looks after the fox. => same Ada fox
  Ada likes cocoa best. => same Ada cocoa
  Ada, however, drinks tea. => same Ada tea
  Ada is known for keeping a fox. => same Ada fox
  Ada, whose pet is the fox, drinks tea. => same Ada tea; same Ada fox
  House 3, where the foxes sleep, isn't Ada's. => not same 3 Ada; same 3 fox
  Ada sold all of her ponies. => same Ada pony
  Ada is older than at least one other tenant. => any (after Ada Ben by Age; after Ada Cleo by Age; after Ada Dev by Age; after Ada Eve by Age)
  The fox and the tea do not go together. => all-different fox tea
  Ada's pet starts with a consonant. => among Ada cat fox zebra mouse pony
`,
);

reads(
  'less common wordings of amounts',
  FAIR,
  `
  Ada arrived prior to Ben. => before Ada Ben by Time
  Ada arrived at or before noon. => not after Ada noon by Time
  Ada bought the least expensive toy. => first Ada by Price
  Ada scored triple Ben's score. => ratio Ada Ben by Score factor 3
  Ada outspent Ben. => after Ada Ben by Price
  Ada was followed by Ben. => before Ada Ben by Time
`,
);

reads(
  'less common wordings of days',
  `Name: Ada, Ben, Cleo
Day: Monday, Tuesday, Wednesday
Sport: rowing, skiing, golf`,
  `
  Ada came on Monday, and Ben came the next day. => same Ada Monday; after Ben Ada by Day gap 1
  Ada came on Tuesday; Ben came a day earlier. => same Ada Tuesday; before Ben Ada by Day gap 1
  Ada came the day before or after Ben. => apart Ada Ben by Day gap 1
  Ben fell while skiing. => same Ben skiing
`,
);
