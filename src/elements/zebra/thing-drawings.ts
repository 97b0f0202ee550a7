import * as lucide from 'lucide';
import type { THINGS } from './drawings.js';

export const THING_DRAWINGS: Readonly<Record<(typeof THINGS)[number], lucide.IconNode>> = {
  key: lucide.Key,
  torch: lucide.Flashlight,
  feather: lucide.Feather,
  bell: lucide.Bell,
  compass: lucide.Compass,
  diary: lucide.Book,
  scissors: lucide.Scissors,
  umbrella: lucide.Umbrella,

  lamp: lucide.Lamp,
  clock: lucide.Clock,
  radio: lucide.Radio,
  vase: lucide.Amphora,
  camera: lucide.Camera,
  globe: lucide.Globe,
  chair: lucide.Armchair,
  guitar: lucide.Guitar,
};
