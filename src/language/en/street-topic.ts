// The default topic, which comes with the generator. The others are in topics.ts.
import { counted, listed } from '../topics/listing.js';
import type { Topic, TopicCategory, TopicName } from '../topics/topic.js';

/** The menu of new puzzles names every topic, before any other is loaded. */
export const TITLES: Readonly<Record<TopicName, string>> = {
  street: 'Zebra Street',
  mystery: 'The Manor Mystery',
  market: 'The Flea Market',
  space: 'Mission Control',
};

export const COLOURS = 'red, orange, yellow, green, blue, purple, pink, white';

export const AGE: TopicCategory = {
  name: 'Age',
  ...counted('{}', 21, 2),
  who: 'the {}-year-old',
  does: 'is {} years old',
  compare: {
    less: 'is younger than {b}',
    more: 'is older than {b}',
    lessBy: 'is exactly {gap} younger than {b}',
    moreBy: 'is exactly {gap} older than {b}',
    least: 'is the youngest',
    most: 'is the oldest',
    between: 'is somewhere between {b} and {c} in order of age, either way round',
    unit: ['{} year', '{} years'],
  },
};

export const street: Topic = {
  title: TITLES.street,
  story: '{count} neighbours live in a row of houses, numbered from left to right.',
  categories: [
    {
      ...listed('Colour', COLOURS, 'lives in the {} house', 'the person in the {} house'),
      house: 'the {} house',
    },
    listed(
      'Pet',
      'zebra, cat, dog, fox, horse, rabbit, snail, turtle',
      'owns the {}',
      'the {} owner',
    ),
    listed(
      'Drink',
      'tea, coffee, milk, juice, water, cocoa, soda, lemonade',
      'drinks {}',
      'the {} drinker',
    ),
    listed(
      'Job',
      'doctor, teacher, chef, pilot, artist, farmer, judge, actor',
      'is the {}',
      'the {}',
    ),
    listed(
      'Sport',
      'tennis, golf, rugby, hockey, football, squash, baseball, polo',
      'plays {}',
      'the {} player',
    ),
    AGE,
    listed(
      'Flower',
      'roses, tulips, lilies, daisies, orchids, poppies, dahlias, irises',
      'grows {}',
    ),
    listed(
      'Music',
      'jazz, rock, samba, opera, reggae, folk, funk, tango',
      'listens to {}',
      'the {} fan',
    ),
  ],
};
