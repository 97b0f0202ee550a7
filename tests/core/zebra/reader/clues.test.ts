import { FAIR, reads, STREET } from './read-clue.js';

reads(
  'who has what',
  STREET,
  `
  Ada keeps the cat. => same Ada cat
  The fox belongs to the person who drinks cocoa. => same fox cocoa
  The pony is Ben's. => same pony Ben
  Cleo's house is painted gray. => same Cleo grey
  Whoever drinks boba tea has MICE. => same boba tea mouse
  The tea-drinker breeds ponies. => same tea pony
  In the red house, they serve kefir. => same red kefir
  Dev is twenty-four years old. => same Dev 24
  The 22-year-old works as a vet. => same 22 vet
  Ada = pilot => same Ada pilot
  Ada doesn’t own the fox. => not same Ada fox
  Ada doesnt own the fox => not same Ada fox
  The judge cannot be Ben. => not same judge Ben
  Ben drinks no cocoa. => not same Ben cocoa
  The person who owns the cat is not the one who drinks tea. => not same cat tea
  The vet isn't 20. => not same vet 20
  It is not true that Ada has the zebra. => not same Ada zebra
  The baker in the red house drinks tea. => same baker tea; same baker red
  Ada drinks juice in the blue house. => same Ada juice; same Ada blue
  Ada's pet is not a fox. => not same Ada fox
  There is no cat in the red house. => not same cat red
  Ada and the cat live in the same house. => same Ada cat
  It is Ada who has the cat. => same Ada cat
`,
);

reads(
  'houses by number',
  STREET,
  `
  Ada lives in house 2. => same Ada 2
  Ada lives in house number four. => same Ada 4
  Ada lives at No. 5. => same Ada 5
  Ada lives in house #1. => same Ada 1
  Ada lives in house one. => same Ada 1
  The third house is green. => same 3 green
  Ben is not in the 2nd house. => not same Ben 2
  The first house is red. => same 1 red
  The fox lives right in the middle. => same fox 3
  The vet has the centre house. => same vet 3
  Cleo lives in the second house from the right. => same Cleo 4
  Cleo is second from the left. => same Cleo 2
  Cleo lives in the second-to-last house. => same Cleo 4
  Cleo lives in the last house. => last Cleo
  The leftmost house is blue. => first blue
  Ben lives on the far right. => last Ben
  Ben doesn't live at the left end of the street. => not first Ben
  Ben lives in the first house on the left. => first Ben
  Ben lives at one of the ends. => at-end Ben
  Ben lives in an end house. => at-end Ben
  Ben does not live at either end. => not at-end Ben
  Ben lives at neither end of the row. => not at-end Ben
  At one end of the street lives the pilot. => at-end pilot
  Ada and Ben live at the ends. => at-end Ada; at-end Ben
`,
);

reads(
  'left, right and between',
  STREET,
  `
  Ada lives somewhere to the left of Ben. => before Ada Ben
  Ada is right of the fox's owner. => after Ada fox
  The red house is immediately to the right of the white one. => just-after red white
  Ada lives just left of the vet. => just-before Ada vet
  Ada lives on Ben's left. => before Ada Ben
  Ada lives to the immediate right of Ben. => just-after Ada Ben
  Ada lives further to the right than Ben. => after Ada Ben
  Ada is Ben's left-hand neighbour. => just-before Ada Ben
  Ada does not live directly left of Ben. => not just-before Ada Ben
  Ada lives two houses to the left of Ben. => before Ada Ben gap 2
  Ada lives one door to the right of Ben. => after Ada Ben gap 1
  Ada lives left of Ben, but not next to him. => before Ada Ben; not next-to Ada Ben
  Ada lives right of Ben, next to him. => just-after Ada Ben
  Directly to the left of Ben lives the tailor. => just-before tailor Ben
  To the right of the red house is the blue house. => after blue red
  The house directly right of Ada's is green. => just-after green Ada
  The person who lives left of the vet drinks tea. => before tea vet
  Ada lives directly before Ben. => just-before Ada Ben
  Ada lives in the second house to the right of Ben. => after Ada Ben gap 2
  Ada has Ben on her left. => after Ada Ben
  Ada's house number is higher than Ben's. => after Ada Ben
  Ada lives next to, and on the left of, Ben. => just-before Ada Ben
  Ada lives to the right (your right) of Ben. => after Ada Ben
  Ada lives somewhere (not necessarily directly) left of Ben. => before Ada Ben
  There is one house between Ada and the vet on the left. => before vet Ada gap 2
  Ada sits side by side with the vet. => next-to Ada vet
  Ada is in one of the corners. => at-end Ada
  Ada is in the middle of the vet and the cat. => between Ada vet cat
  Ada lives right next to Ben. => next-to Ada Ben
  Ada lives next door to the man who keeps a fox. => next-to Ada fox
  Ada is not a neighbour of the vet. => not next-to Ada vet
  Ada's neighbour drinks tea. => next-to tea Ada
  The vet has a neighbor who likes juice. => next-to vet juice
  Ada and the judge are neighbours. => next-to Ada judge
  Ada and Ben do not live next to each other. => not next-to Ada Ben
  The red and blue houses are adjacent. => next-to red blue
  Ada and Ben live in adjacent houses. => next-to Ada Ben
  Ada lives next to the vet who owns the cat. => next-to Ada vet; same vet cat
  There are two houses between Ada and the vet. => apart Ada vet gap 3
  There is exactly one house between the red house and the blue one. => apart red blue gap 2
  One house separates Ada from Ben. => apart Ada Ben gap 2
  Ada and Ben are separated by three houses. => apart Ada Ben gap 4
  Ada and Ben have exactly 1 house between them. => apart Ada Ben gap 2
  Ada and Ben live two houses apart. => apart Ada Ben gap 2
  Ada lives three doors away from Ben. => apart Ada Ben gap 3
  Ada lives to the right of Ben, with one house between them. => after Ada Ben gap 2
  Ada lives between Ben and the vet. => between Ada Ben vet
  The cat owner is somewhere between Ben and Cleo, in that order. => between-in-order cat Ben Cleo
  Ada is not between Ben and Cleo. => not between Ada Ben Cleo
  Between Ben and Cleo lives the vet. => between vet Ben Cleo
  Ada lives directly between Ben and Cleo. => next-to Ada Ben; next-to Ada Cleo; between Ada Ben Cleo
`,
);

reads(
  'either, neither, pairs and all different',
  STREET,
  `
  Ada has either the cat or the fox. => either Ada cat fox
  Ada is the vet or the tea drinker, but not both. => either Ada vet tea
  Either Ada or the vet owns the zebra. => either zebra Ada vet
  Ada either owns the cat or drinks tea. => either Ada cat tea
  Ada lives in house 1 or 3. => either Ada 1 3
  Ada lives in the second or the fourth house. => either Ada 2 4
  Ada is either 20 or 22 years old. => either Ada 20 22
  Ada lives in house 1, 3 or 5. => among Ada 1 3 5
  Ada has the cat, not the fox or the pony. => same Ada cat; neither Ada fox pony
  Ada has neither the fox nor the cat. => neither Ada fox cat
  Ada doesn't drink tea or cocoa. => neither Ada tea cocoa
  Neither Ada nor the vet drinks tea. => neither tea Ada vet
  Ada is neither the vet nor the cat owner. => neither Ada vet cat
  Ada neither owns the cat nor drinks tea. => not same Ada cat; not same Ada tea
  Ada doesn't own the cat, the fox or the pony. => not same Ada cat; not same Ada fox; not same Ada pony
  Ada doesn't own the cat, nor does she drink tea. => not same Ada cat; not same Ada tea
  Neither Ada nor Ben lives next to the vet. => not next-to Ada vet; not next-to Ben vet
  Neither Ada, Ben nor Cleo has the fox. => not same Ada fox; not same Ben fox; not same Cleo fox
  Ada does not live next to Ben or the vet. => not next-to Ada Ben; not next-to Ada vet
  Ada and Ben don't drink tea. => not same Ada tea; not same Ben tea
  Of Ada and the vet, one has the cat and the other drinks tea. => pairs Ada vet cat tea
  Of the red one and the one with the fox, one is Ada's; the other is Ben's. => pairs red fox Ada Ben
  Ada and Ben own the cat and the fox, in some order. => pairs Ada Ben cat fox
  Ada, the vet, and the cat owner are three different people. => all-different Ada vet cat
  Ada and the vet are not the same person. => all-different Ada vet
  The five people are Ada, the vet, the cat owner, the tea drinker and Ben. => all-different Ada vet cat tea Ben
`,
);

reads(
  'two statements in one clue',
  STREET,
  `
  Ada has the cat and Ben drinks tea. => same Ada cat; same Ben tea
  Ada has the cat and lives next to Ben. => same Ada cat; next-to Ada Ben
  Ada has the cat but does not drink tea. => same Ada cat; not same Ada tea
  Ada doesn't have the cat, and she drinks tea. => not same Ada cat; same Ada tea
  Ada doesn't have the cat but drinks tea. => not same Ada cat; same Ada tea
  The oldest has the cat and drinks tea. => last cat by Age; last tea by Age
  Ada sat in the red house and Ben drank tea. => same Ada red; same Ben tea
  Ada drinks tea, not cocoa. => same Ada tea; not same Ada cocoa
  Ada lives next to Ben but not Cleo. => next-to Ada Ben; not next-to Ada Cleo
  Ada is older than Ben and Cleo. => after Ada Ben by Age; after Ada Cleo by Age
  Ada has the cat; the vet does not drink tea. => same Ada cat; not same vet tea
  Ada has the cat. She is 20. => same Ada cat; same Ada 20
  Ada, who does not own the cat, lives next to Ben. => next-to Ada Ben; not same Ada cat
  Ada, the vet, drinks tea. => same Ada tea; same Ada vet
  Ada lives left of Ben, who drinks tea. => before Ada Ben; same Ben tea
  Ada lives between Ben and Cleo and has the fox. => between Ada Ben Cleo; same Ada fox
  Ada has the cat, drinks tea and is a vet. => same Ada cat; same Ada tea; same Ada vet
  Ada and Ben both live left of Cleo. => before Ada Cleo; before Ben Cleo
`,
);

reads(
  'ages',
  STREET,
  `
  Ada is older than Ben. => after Ada Ben by Age
  The vet is four years younger than the cat owner. => before vet cat by Age gap 4
  Ada is older than Ben by 2 years. => after Ada Ben by Age gap 2
  Ada is not older than the vet. => not after Ada vet by Age
  Ada is older than 22. => after Ada 22 by Age
  Ada is the oldest. => last Ada by Age
  The youngest woman drinks tea. => first tea by Age
  Ada isn't the youngest. => not first Ada by Age
  The second oldest has the cat. => same 26 cat
  Ada lives next to the oldest man. => next-to Ada 28
  Ada is either the youngest or the oldest. => at-end Ada by Age
  Ada and Ben are 4 years apart. => apart Ada Ben by Age gap 4
  Ada is older than Ben but younger than Cleo. => between-in-order Ada Ben Cleo by Age
  Ada's age is between Ben's and Cleo's. => between Ada Ben Cleo by Age
  Ada comes directly before Ben in order of Age. => just-before Ada Ben by Age
  The 20-year-old lives left of the 22-year-old. => before 20 22
`,
);

reads(
  'which list a comparison is about',
  FAIR,
  `
  Ada paid $2.50 more than Ben. => after Ada Ben by Price gap 2.5
  The kite cost 250 cents less than the drum. => before kite drum by Price gap 2.5
  The kite is cheaper than the yoyo. => before kite yo-yo by Price
  The kite was less expensive than the robot. => before kite robot by Price
  The price of the kite is higher than that of the drum. => after kite drum by Price
  The robot cost 1000 dollars. => same robot $1,000
  Ada bought the most expensive toy. => last Ada by Price
  Ben spent the least. => first Ben by Price
  Ada came half an hour before Ben. => before Ada Ben by Time gap 30
  Ada arrived 2 hours later than Ben. => after Ada Ben by Time gap 120
  Ada arrived right after Ben. => just-after Ada Ben by Time
  Ada arrived at 10 a.m. => same Ada 10:00 am
  Ada arrived at 1:30. => same Ada 1:30 pm
  Ada arrived before noon. => before Ada noon by Time
  Ada arrived between Ben and Cleo. => between Ada Ben Cleo by Time
  Ada arrived first. => first Ada by Time
  The last to arrive bought the kite. => last kite by Time
  Ada was the third to arrive. => same Ada noon
  Ada arrived ahead of Ben. => before Ada Ben by Time
  Ada is 10 cm taller than Ben. => after Ada Ben by Height gap 10
  The shortest child has the drum. => first drum by Height
  Ada scored 10 more points than Ben. => after Ada Ben by Score gap 10
  Ada scored lower than Ben. => before Ada Ben by Score
  Ada has a higher score than Ben. => after Ada Ben by Score
  Ada finished 20 points ahead of Ben. => after Ada Ben by Score gap 20
  The child who scored 10 paid more than Ben. => after 10 Ben by Price
`,
);

const PEOPLE = 'Name: Ada, Ben, Cleo\n';

reads(
  'ranks',
  `${PEOPLE}Place: 1st, 2nd, 3rd`,
  `
  Ada finished ahead of Ben. => before Ada Ben by Place
  Ada ranked higher than Ben. => before Ada Ben by Place
  Ada finished one place behind Ben. => after Ada Ben by Place gap 1
  Ada did worse than Ben. => after Ada Ben by Place
  The winner was Cleo. => first Cleo by Place
  Ada came second. => same Ada 2nd
  Ada did not finish last. => not last Ada by Place
`,
);

reads(
  'a race with no list of places',
  `${PEOPLE}Shirt: red, blue, green`,
  `
  Ada finished just behind Ben. => just-after Ada Ben
  The runner in red finished second. => same red 2
`,
);

reads(
  'floors with no list of floors',
  `${PEOPLE}Pet: cat, fox, pony`,
  `
  Ada lives one floor below Ben. => before Ada Ben gap 1
  The fox is kept on the top floor. => last fox
  Ada is on the second floor. => same Ada 2
`,
);

reads(
  'depths',
  `${PEOPLE}Depth: 10 m, 20 m, 30 m`,
  `
  Ada dived 10 metres lower than Ben. => after Ada Ben by Depth gap 10
  Ada went deeper than Ben. => after Ada Ben by Depth
`,
);

reads(
  'race times',
  `${PEOPLE}Time: 50 minutes, 1 hour, 70 minutes`,
  `
  Ada was faster than Ben. => before Ada Ben by Time
  Ada finished ten minutes behind Ben. => after Ada Ben by Time gap 10
  Ada took longer than Ben. => after Ada Ben by Time
`,
);

reads(
  'days',
  `${PEOPLE}Day: Saturday, Sunday, Monday`,
  `
  Ada cooks the day after Ben. => after Ada Ben by Day gap 1
  Ada cooks on Sundays. => same Ada Sunday
  Ada cooks earlier in the week than Ben. => before Ada Ben by Day
`,
);

reads(
  'dates',
  `${PEOPLE}Date: March 25, April 1, April 8`,
  `
  Ada leaves a week before Ben. => before Ada Ben by Date gap 7
  Ada leaves on the 8th of April. => same Ada April 8
`,
);

reads(
  'years of birth',
  `${PEOPLE}Born: 1990, 1995, 2000`,
  `
  Ada is five years older than Ben. => before Ada Ben by Born gap 5
  Ada was born after Ben. => after Ada Ben by Born
`,
);

reads(
  'the forms of a value',
  `Name: Mrs. Zoë Hart, Jo Vance, Will
Country: Sweden, Japan, Poland (Warsaw)
Hobby: painting, swimming, chess
Grade: A, A+, B-
Car: Ford F-150, Mini, The Beast`,
  `
  Zoe is Swedish. => same Mrs. Zoë Hart Sweden
  The Japanese woman paints. => same Japan painting
  The swimmer is a Pole. => same swimming Poland
  Vance comes from Warsaw. => same Jo Vance Poland
  Will will get an A. => same Will A
  The chess player got an A+. => same chess A+
  Will drives the ford f150. => same Will Ford F-150
  The Beast's driver did not get a B-. => not same The Beast B-
`,
);
