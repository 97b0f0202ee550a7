import { counted, listed } from '../topics/listing.js';
import type { Topic, TopicName } from '../topics/topic.js';
import { AGE, COLOURS, street, TITLES } from './street-topic.js';

const mystery: Topic = {
  title: TITLES.mystery,
  story: '{count} suspects arrive at the manor, one at a time, and by midnight the silver is gone.',
  question: 'The thief {does}: who is it?',
  ending: '{who} {does}, and so stole the silver!',
  order: {
    name: 'Time',
    ...counted('9:{}', 10, 5),
    who: 'the suspect who arrives at {}',
    does: 'arrives at {}',
    compare: {
      less: 'arrives earlier than {b}',
      more: 'arrives later than {b}',
      lessBy: 'arrives exactly {gap} before {b}',
      moreBy: 'arrives exactly {gap} after {b}',
      least: 'arrives first',
      most: 'arrives last',
      between: 'arrives sometime between {b} and {c}, in either order',
      apart: '{a} and {b} arrive exactly {gap} apart',
      unit: ['{} minute', '{} minutes'],
    },
  },
  categories: [
    listed('Name', 'Alice, Boris, Clara, Dante, Elsa, Felix, Greta, Hugo', 'is {}', '{}'),
    listed(
      'Room',
      'library, kitchen, attic, cellar, gallery, study, garage, tower',
      'hides in the {}',
      'the suspect in the {}',
    ),
    listed(
      'Object',
      'key, torch, feather, bell, compass, diary, scissors, umbrella',
      'carries the {}',
      'the suspect with the {}',
    ),
    listed(
      'Disguise',
      'cape, wig, mask, hat, scarf, beard, veil, monocle',
      'wears the {}',
      'the suspect wearing the {}',
    ),
    {
      name: 'Height',
      ...counted('{} cm', 155, 5),
      who: 'the suspect who is {} tall',
      does: 'is {} tall',
      compare: {
        less: 'is shorter than {b}',
        more: 'is taller than {b}',
        lessBy: 'is exactly {gap} shorter than {b}',
        moreBy: 'is exactly {gap} taller than {b}',
        least: 'is the shortest',
        most: 'is the tallest',
        between: 'is somewhere between {b} and {c} in order of height, either way round',
        unit: ['{} cm', '{} cm'],
      },
    },
    listed(
      'Gem',
      'ruby, emerald, pearl, opal, topaz, diamond, jade, sapphire',
      'wants the {}',
      'the suspect who wants the {}',
    ),
    listed(
      'Motive',
      'greed, envy, pride, fear, love, revenge, spite, boredom',
      'admits to {}',
      'the suspect who admits to {}',
    ),
    listed(
      'Dessert',
      'cake, pie, pudding, jelly, fudge, mousse, sorbet, waffle',
      'eats the {}',
      'the suspect who eats the {}',
    ),
  ],
};

const market: Topic = {
  title: TITLES.market,
  story: '{count} shoppers each find one bargain at the flea market.',
  order: {
    name: 'Price',
    ...counted('${}', 40, 5),
    who: 'the shopper who pays {}',
    does: 'pays {}',
    compare: {
      less: 'pays less than {b}',
      more: 'pays more than {b}',
      lessBy: 'pays exactly {gap} less than {b}',
      moreBy: 'pays exactly {gap} more than {b}',
      least: 'pays the least',
      most: 'pays the most',
      between: 'is somewhere between {b} and {c} in order of price, either way round',
      unit: ['${}', '${}'],
    },
  },
  categories: [
    listed('Name', 'Ivan, Julia, Kenji, Laura, Mateo, Nina, Oscar, Paula', 'is {}', '{}'),
    listed(
      'Bargain',
      'lamp, clock, radio, vase, camera, globe, chair, guitar',
      'buys the {}',
      'the {} buyer',
    ),
    AGE,
    listed('Bag', COLOURS, 'carries the {} bag', 'the shopper with the {} bag'),
    listed(
      'Snack',
      'popcorn, pizza, nachos, churros, sushi, grapes, peanuts, cheese',
      'eats {}',
      'the shopper who eats {}',
    ),
    listed(
      'Transport',
      'bus, tram, bike, taxi, train, ferry, scooter, van',
      'takes the {}',
      'the shopper who takes the {}',
    ),
    listed(
      'City',
      'Lima, Oslo, Cairo, Rome, Dublin, Quito, Tokyo, Recife',
      'is from {}',
      'the shopper from {}',
    ),
    listed(
      'Collection',
      'stamps, coins, maps, shells, comics, dolls, buttons, fossils',
      'collects {}',
      'the shopper who collects {}',
    ),
  ],
};

const space: Topic = {
  title: TITLES.space,
  story: '{count} captains set off into space, one each year.',
  order: {
    name: 'Year',
    ...counted('{}', 2071, 1),
    who: 'the captain who launches in {}',
    does: 'launches in {}',
    compare: {
      less: 'launches earlier than {b}',
      more: 'launches later than {b}',
      lessBy: 'launches exactly {gap} before {b}',
      moreBy: 'launches exactly {gap} after {b}',
      least: 'launches first',
      most: 'launches last',
      between: 'launches sometime between {b} and {c}, in either order',
      apart: 'the launches of {a} and {b} are exactly {gap} apart',
      unit: ['{} year', '{} years'],
    },
  },
  categories: [
    listed('Name', 'Rita, Samir, Tina, Ugo, Vera, Wanda, Yuri, Zeca', 'is {}', '{}'),
    listed(
      'Destination',
      'Mars, Venus, Jupiter, Saturn, Neptune, Pluto, Titan, Ceres',
      'flies to {}',
      'the captain flying to {}',
    ),
    listed('Suit', COLOURS, 'wears the {} suit', 'the captain in the {} suit'),
    listed(
      'Mascot',
      'zebra, cat, dog, fox, bird, rabbit, snail, turtle',
      'brings the {}',
      'the captain with the {}',
    ),
    listed(
      'Ship',
      'Comet, Falcon, Aurora, Zenith, Phoenix, Nomad, Orion, Pulsar',
      'commands the {}',
      'the captain of the {}',
    ),
    listed(
      'Cargo',
      'seeds, robots, books, ice, tools, mirrors, fuel, tents',
      'carries {}',
      'the captain carrying {}',
    ),
    listed(
      'Subject',
      'craters, lava, dust, storms, caves, rocks, gases, clouds',
      'studies {}',
      'the captain who studies {}',
    ),
    listed(
      'Game',
      'chess, poker, darts, bingo, dominoes, sudoku, tennis, golf',
      'plays {}',
      'the {} player',
    ),
  ],
};

export const ENGLISH_TOPICS: Readonly<Record<TopicName, Topic>> = {
  street,
  mystery,
  market,
  space,
};
