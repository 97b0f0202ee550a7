import * as lucide from 'lucide';

const HORSE_HEAD = 'M10 21c0-3 2-5 2-8l-5 2.5a2.4 2.4 0 0 1-3-3.5l5-6V2.5L12 5c6 0 9 6 9 16z';

/** Line drawings on a 24×24 square: lucide's, and path data of our own where it has none. */
export const DRAWINGS: Readonly<Record<string, lucide.IconNode | string>> = {
  zebra: `${HORSE_HEAD}M9.5 9.5h.01M16 6.5 14 9m5 1-4 2.5m5.5 2L14 17`,
  cat: lucide.Cat,
  dog: lucide.Dog,
  fox: 'M3 3l6 4h6l6-4v8l1 2-10 8-10-8 1-2zM2 13c5 0 8 2 10 8 2-6 5-8 10-8M8.5 11h.01m7 0h.01',
  horse: `${HORSE_HEAD}M9.5 9.5h.01`,
  rabbit: lucide.Rabbit,
  snail: lucide.Snail,
  turtle: lucide.Turtle,
  bird: lucide.Bird,

  tea: 'M7 9h9c3 3 3 8 0 11H7C4 17 4 12 7 9M5 16 1.5 10M18 11c6-2 6 6 0 6M8 9c1-4 6-4 7 0m-3.5-3V4',
  coffee: lucide.Coffee,
  milk: lucide.Milk,
  juice: lucide.CupSoda,
  water: lucide.GlassWater,
  cocoa: lucide.ChocolateBar,
  soda: lucide.CanSoda,
  lemonade: lucide.Citrus,

  doctor: lucide.Stethoscope,
  teacher: lucide.GraduationCap,
  chef: lucide.ChefHat,
  pilot: lucide.Plane,
  artist: lucide.Palette,
  farmer: lucide.Tractor,
  judge: lucide.Gavel,
  actor: lucide.Drama,
};

/** The things in thing-drawings.ts. Few puzzles have them, so that file is fetched only for those. */
export const THINGS = [
  'key',
  'torch',
  'feather',
  'bell',
  'compass',
  'diary',
  'scissors',
  'umbrella',
  'lamp',
  'clock',
  'radio',
  'vase',
  'camera',
  'globe',
  'chair',
  'guitar',
] as const;
