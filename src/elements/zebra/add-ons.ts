// What `zebra-player.js` leaves out.
import type { readForPlay } from '../../authoring/reader/read-for-play.js';
import { InputError } from '../../core/shared/input-error.js';
import type * as GeneratorModule from '../../play/zebra/generated.js';
import type * as OwnWordsModule from '../../play/zebra/own-words.js';
import type * as WhodunnitModule from '../../play/zebra/whodunnit.js';
import { AddOn } from '../shared/add-ons.js';

interface Reader {
  readonly readForPlay: typeof readForPlay;
}

export const reader = new AddOn<Reader>('zebra-reader');
export const generator = new AddOn<typeof GeneratorModule>('zebra-generator');
export const ownWords = new AddOn<typeof OwnWordsModule>('zebra-own-words');
export const whodunnit = new AddOn<typeof WhodunnitModule>('zebra-whodunnit');

export async function loadReader(): Promise<Reader> {
  return (await reader.load()) ?? refuse('read a puzzle that is written as text');
}

export async function loadGenerator(): Promise<typeof GeneratorModule> {
  return (await generator.load()) ?? refuse('generate a puzzle');
}

export async function loadOwnWords(): Promise<typeof OwnWordsModule> {
  return (await ownWords.load()) ?? refuse('use a topic or sentences of your own');
}

export async function loadWhodunnit(): Promise<typeof WhodunnitModule> {
  const module = await whodunnit.load();
  if (module) return module;
  throw new InputError({
    place: 'the script',
    cause: 'A whodunnit needs whodunnit.js. Put it beside zebra-puzzle.js, or load it with a tag.',
  });
}

function refuse(task: string): never {
  throw new InputError({
    place: 'the script',
    cause: `zebra-player.js plays only the editor's code and JSON. To ${task}, load zebra-puzzle.js.`,
  });
}
