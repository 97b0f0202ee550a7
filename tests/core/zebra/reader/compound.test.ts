import { FAIR, reads, STREET } from './read-clue.js';

reads(
  'sentence shapes',
  STREET,
  `
  Ada drinks unsweetened tea. => same Ada tea
  It wasn't Ben who ordered the cocoa. => not same Ben cocoa
  It is the vet that drinks tea. => same vet tea
  Ada never drinks tea. => not same Ada tea
  Ada drinks anything but tea. => not same Ada tea
  Ada (the vet) has the cat. => same Ada cat; same Ada vet
  The vet who is not Ada has the cat. => same vet cat; not same vet Ada
  Ada and Ben have the cat and the fox, respectively. => same Ada cat; same Ben fox
  Ada has the cat and Ben the fox. => same Ada cat; same Ben fox
  Ada has no cat or fox. => neither Ada cat fox
  Ada has neither the cat nor the red house. => not same Ada cat; not same Ada red
  Ada lives in the second house to the right of the one who has the cat. => after Ada cat gap 2
  Ada is one of the two oldest. => among Ada 28 26
  Ada is not in the first three houses. => not among Ada 1 2 3
  Ada is not as old as Ben or Cleo. => before Ada Ben by Age; before Ada Cleo by Age
  Either Ada is the vet or Ben is. => either vet Ada Ben
  The cat is not in the red house, nor is the tea. => not same cat red; not same tea red
  Ada is next to the person's pet is called zebra. => next-to Ada zebra
  Ada likes going on pony rides. => same Ada pony
  Ada's not the vet. => not same Ada vet
  The house that Ada lives in is red. => same Ada red
  Wearing red, Ada drinks tea. => same Ada red; same Ada tea
  Every morning, Ada drinks tea. => same Ada tea
  Ada sings all day, so she is not the judge. => not same Ada judge
  Nobody has both the cat and the cocoa. => not same cat cocoa
  Nobody next to Ada drinks tea. => not next-to tea Ada
  Ada does not drink tea in the red house. => not all (same Ada tea; same Ada red)
  Neither Ada, nor Ben, nor the vet drinks tea. => not same Ada tea; not same Ben tea; not same vet tea; all-different Ada Ben vet
  Ada shares a wall with the fox. => next-to Ada fox
  Ada lives next to Ben and is before Cleo in age. => next-to Ada Ben; before Ada Cleo by Age
  Ada is older than all the others. => last Ada by Age
`,
);

reads(
  'conditions and counts',
  STREET,
  `
  If Ada has the cat, then Ben drinks tea. => if (same Ada cat; same Ben tea)
  Ben drinks tea if Ada has the cat. => if (same Ada cat; same Ben tea)
  Ben drinks tea only if Ada has the cat. => if (same Ben tea; same Ada cat)
  Ada has the cat unless Ben is the vet. => any (same Ada cat; same Ben vet)
  Ada owns the cat or Ben drinks tea. => any (same Ada cat; same Ben tea)
  Either Ada owns the cat or Ben drinks tea. => count (same Ada cat; same Ben tea) min 1 max 1
  Ada is the vet or the cat owner, or both. => among Ada vet cat
  Ada lives next to Ben or Cleo. => any (next-to Ada Ben; next-to Ada Cleo)
  At most one of Ada and Ben lives next to the vet. => count (next-to Ada vet; next-to Ben vet) max 1
  Exactly two of these are true: Ada has the cat; Ben is 20; Cleo is the vet. => count (same Ada cat; same Ben 20; same Cleo vet) min 2 max 2
`,
);

reads(
  'bounds, ratios and sums',
  STREET,
  `
  Ada is over 22. => after Ada 22 by Age
  Ada is at least 22. => not before Ada 22 by Age
  Ada is 22 or younger. => not after Ada 22 by Age
  Ada is older than 23. => among Ada 24 26 28
  Ada is no older than Ben. => not after Ada Ben by Age
  Ada is at least 4 years older than Ben. => after Ada Ben by Age minGap 4
  Ada is more than 2 years older than Ben. => after Ada Ben by Age minGap 4
  Ada is 2 to 4 years older than Ben. => after Ada Ben by Age minGap 2 maxGap 4
  Ada is either two or six years older than Ben. => any (after Ada Ben by Age gap 2; after Ada Ben by Age gap 6)
  Ada lives two or more houses to the right of Ben. => after Ada Ben minGap 2
  Ada lives within two houses of the vet. => apart Ada vet maxGap 2
  There are at least two houses between Ada and Ben. => apart Ada Ben minGap 3
  Ada lives in an odd-numbered house. => among Ada 1 3 5
  Ada is twice as old as Ben. => ratio Ada Ben by Age factor 2
  The ages of Ada and Ben add up to 42. => sum Ada Ben by Age amount 42
`,
);

reads(
  'bounds and totals by their own list',
  FAIR,
  `
  Ada arrived by noon. => not after Ada noon by Time
  Ada arrived up to 30 minutes before Ben. => before Ada Ben by Time maxGap 30
  Ada paid more for her toy than Ben did. => after Ada Ben by Price
  Ada and Ben scored a total of 50 points. => sum Ada Ben by Score amount 50
  Ada scored 10–20 points more than Ben. => after Ada Ben by Score minGap 10 maxGap 20
  Ada paid half as much as Ben. => ratio Ada Ben by Price factor 0.5
`,
);

reads(
  'order words tied to their own list',
  `Name: Ada, Ben, Cleo
Day: Monday, Tuesday, Wednesday
Time: 1 pm, 2 pm, 3 pm
Drawer: 1, 2, 3
Latin: 50, 60, 70
Music: 55, 65, 75`,
  `
  Ada swims earlier in the week than Ben. => before Ada Ben by Day
  Ada swims later in the day than Ben. => after Ada Ben by Time
  Ada arrived by Tuesday. => not after Ada Tuesday by Day
  Ada swims on the day after Ben does. => after Ada Ben by Day gap 1
  Ada and Ben swim on consecutive days. => apart Ada Ben by Day gap 1
  Ada has the third drawer. => same Ada 3
  Ada outscored Ben in Latin, and Cleo in Music. => after Ada Ben by Latin; after Ada Cleo by Music
`,
);

reads(
  'groups and letters',
  `Name: Ada, Cleo (girls); Ben, Dev (boys)
Pet: cat, adder, bat, owl
Age: 6, 7, 8, 9`,
  `
  A boy owns the cat. => among cat Ben Dev
  The girl with the owl is 9. => same owl 9; among owl Ada Cleo
  No girl has the bat. => not among bat Ada Cleo
  The girls are older than Ben. => after Ada Ben by Age; after Cleo Ben by Age
  The oldest girl has the cat. => not before cat Ada by Age; not before cat Cleo by Age; among cat Ada Cleo
  Ben's pet starts with a vowel. => among Ben adder owl
  Ben's pet ends in the letter "t". => among Ben cat bat
  Ada's pet starts with the same letter as her name. => same Ada adder
  Nobody's pet starts with the same letter as their name. => not same Ada adder; not same Cleo cat; not same Ben bat
`,
);

reads(
  'a circle',
  `Name: Ada, Ben, Cleo, Dev
Seat (in a circle): 1, 2, 3, 4`,
  `
  Ada sits opposite Ben. => opposite Ada Ben
  Ada sits directly clockwise from Ben. => just-after Ada Ben
  Ada sits directly between Ben and Cleo. => next-to Ada Ben; next-to Ada Cleo; not same Ben Cleo
`,
);

reads(
  'a narrator who is in no list',
  'Shop: Corner, Harbour, Market\nGift: scarf, vase, kite',
  `
  Winifred picked up the vase at Harbour. => same vase Harbour
  Winifred didn't buy the kite at Market. => not same kite Market
`,
);
