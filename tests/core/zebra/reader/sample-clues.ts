// Model-written clues of two kinds: plain ones, and ones that were written to fool the reader.

export const ROW = `Name: Ada, Ben, Cleo, Dev
Pet: cat, fox, dog, zebra
Drink: tea, milk, coffee, juice
Colour: red, blue, green, white
Job: baker, pilot, vet, judge
Age: 20, 25, 30, 35
House: 1, 2, 3, 4`;

export const RACE = `Runner: Ada, Ben, Cleo, Dev
Place: 1st, 2nd, 3rd, 4th
Shirt: red, blue, green, white
Snack: apple, bun, pie, nuts`;

export const SHOP = `Customer: Ada, Ben, Cleo, Dev
Item: lamp, vase, clock, rug
Price: $5, $10, $15, $20
Day: Monday, Tuesday, Wednesday, Thursday`;

/** None of them says what its values seem to say at first sight. */
export const FOOLING = {
  [ROW]: `
Ada is coffee-free.
Ada has a tea allergy.
Ada is anti-milk.
Ada is a former pilot.
Ada is a would-be judge.
Ada has a toy zebra.
Ada has a picture of a fox.
Ada has a zebra costume.
Ada went off coffee.
Ada has gone without tea.
Ada used to keep the dog.
Ada would love a cat.
Ada can have the fox.
Ada wants to be a vet.
Ada is studying to be a vet.
Ada works for the judge.
Ada works with a pilot.
Ada goes to the vet.
Ada went to the baker.
Ada likes bakers.
Ada loves a pilot.
Ada's vet has the cat.
Ada's friend drinks tea.
Ada's guest drinks milk.
A friend of Ada has the dog.
The baker's boy has the fox.
Ada has a friend with a zebra.
Ada has a child who drinks milk.
Ada keeps the cat for a friend.
Ada made tea for the guests.
Ada makes coffee for the judge.
Ada left the red house.
Ada left the dog at home.
Ada likes the red house.
Ada painted the green house.
Ada built the white house.
Ada works in the blue house.
Ada came from house 2.
Ada walked to house 3.
Ada stopped at house 4.
Ada parks at the red house.
Ada called the vet.
Ada found the cat.
Ada watches the fox.
Ada studies zebras.
Ada reads about cats.
Ada plays with the dog.
Ada listens to the dog.
Ada stopped drinking coffee.
Ada started to like tea.
Ada finished the milk.
Ada likes living next to Ben.
Ada would prefer house 1.
Ada lives by the red house.
Ada lives behind the blue house.
Ada lives two streets from Ben.
Ada lives a long way left of Ben.
Ada has a 20 year old cat.
Ada has lived here for 20 years.
Ada has had the cat for 25 years.
Ada was 20 when she got the dog.
Ada will be 30.
Ada is 25 at heart.
Ada has 2 drinks.
Ada drinks coffee at 3.
Ada drinks tea first.
Ada got the cat last.
Ada has the oldest dog.
Ada's house is older than Ben's.
Ada's cat is older than Ben.
Ada likes the youngest.
Ada has a red nose.
Ada has a red cup.
Ada drinks green tea.
Ada is feeling blue.
Ada is a good judge of coffee.
Ada is the pilot in a play.
Ada dressed as a zebra.
Ada says Ben has the cat.
Ada has the cat, or so Ben thinks.
Ada has the dog. Just kidding!
Ada has the cat in name only.
Ada has a cat name.
Ada has a pet name for the dog.
Ada bought food for the dog.
Ada lives with a vet.
Ada is the judge's favourite.
Ada is the favourite of the baker.
Ada is the pilot's type.
Ada is nice to the dog.
Ada is a fan of the pilot.
Ada doesn't usually drink tea.
Ada does not drink tea every day.
Ada drinks tea at the vet's.
Ada has lunch in the red house.
Ada is a guest at house 3.
Ada judges cats.
Ada had the cat before the fox.
Ada is not a happy cat owner.
Ada does not have a big dog.
Ada does not drink hot tea.
Ada is at the vet.
Ada is with the vet.
Ada is happy that the red house has the cat.
Ada should not have the cat.
Ada has 20 bakers.`,
  [RACE]: `
Ada cheered the winner.
Ada loves the winner.
Ada started first.
Ada was first to leave.
Ada ate before Ben.
Ada got a second bun.
Ada was first at the start.
Ada was ahead of Ben at first.
Ada came for the pie.
Ada has more friends than Ben.
Ada picked the runner in red.`,
  [SHOP]: `
Ada got $5 off the lamp.
Ada had $20 left.
Ada brought $10.
Ada ordered the rug for Monday.
Ada earned $5 more than Ben.
Ada left the vase in the shop.
The one with the most things bought the rug.`,
};

/** Clues as people write them when they mean no trick. */
export const PLAIN = {
  [ROW]: `
Ada owns the cat.
Ben's pet is the fox.
The dog belongs to Cleo.
Dev keeps a zebra as a pet.
Ada drinks coffee every morning.
Ben's favourite drink is milk.
Cleo prefers tea.
Dev never drinks juice.
Ada doesn't like coffee.
The tea drinker lives in the red house.
The owner of the green house drinks coffee.
Milk is drunk in the second house.
The man in the first house is a baker.
The woman who owns the dog is a pilot.
Ada works as a vet.
Ben is a judge by profession.
The baker is not Cleo.
The vet is 25 years old.
Ada is 30.
The 20-year-old has the fox.
Cleo is older than Dev.
Ben is five years younger than the pilot.
The youngest person drinks milk.
Dev is the oldest.
The oldest resident lives in the white house.
Ada lives next door to Ben.
Ben and Cleo are neighbours.
The cat owner's neighbour drinks tea.
The red house is immediately to the left of the blue house.
The green house is somewhere to the right of the white one.
Ada lives at one end of the street.
Ben does not live at either end.
Cleo lives in the last house.
Dev lives at number 3.
Ada's house is painted red.
Ben's house is blue.
The house with the zebra is green.
There is one house between Ada and the vet.
Cleo lives two doors down from Ben.
The pilot lives between Ada and Ben.
Neither Ada nor Ben has the dog.
Either Cleo or Dev drinks juice.
Ada has either the cat or the fox.
Ben is neither the vet nor the baker.
Ada, who has the cat, lives in house 2.
Cleo has a little dog.
Dev has a pet zebra.
Ada enjoys a cup of tea.
Ben always orders a glass of milk.
The judge is fond of coffee.
Cleo is the proud owner of the fox.
The person who likes juice doesn't own the cat.
Whoever has the dog lives in house 4.
It is Ada who keeps the zebra.
The zebra is not kept by Ben.
The dog lives in the blue house.
The fox isn't Ada's.
If Ada has the cat, then Ben drinks tea.
Ada and the vet are different people.
Ada lives in an even-numbered house.
The coffee lover is not the youngest.
Ben has a cat and drinks milk.
Cleo is a baker but does not drink tea.
Dev feeds the fox.
Ada adopted the dog.
Ben takes milk.
The vet lives on the far left.
The baker's house is next to the red house.
Ada is not 20 or 25.
The cat's owner is over 25.`,
  [RACE]: `
Ada finished first.
Ben came in third.
Cleo won the race.
Dev came last.
Ada finished before Ben.
Ben finished just after Cleo.
The runner in red finished second.
Cleo wore a blue shirt.
Dev was wearing green.
Ada beat the runner in white.
The winner ate an apple.
Ben did not finish last.
Cleo finished two places ahead of Dev.
The runner who ate the bun wore red.
Dev took second place.
Ada's shirt was not white.
Ben had nuts for a snack.
Cleo finished behind the pie eater.
The runner in blue didn't win.
Ada placed higher than Dev.
Ben crossed the line before Ada.
Dev was neither first nor last.
Cleo brought the pie.
The runner-up wore green.
Ada was faster than Ben.`,
  [SHOP]: `
Ada bought the lamp.
The vase cost $10.
Ben paid $15.
Cleo spent more than Dev.
The rug was the most expensive item.
The clock was cheaper than the vase.
Dev paid $5 less than Ada.
Ada came on Monday.
Ben shopped on Tuesday.
The lamp was bought on Thursday.
The rug was sold on Wednesday.
Cleo came the day after Ben.
Dev visited earlier in the week than Ada.
The customer who bought the clock paid $20.
Ada didn't buy the rug.
The vase was purchased by Cleo.
Ben bought his item two days before Dev.
The $5 item was not the lamp.
Monday's customer chose the clock.
Ada spent the least.
Dev picked out the vase.
Of Ada and Ben, one bought the rug and the other paid $5.
The clock costs twice as much as the lamp.
Cleo's purchase cost $15.
Ben went home with the lamp.`,
};
