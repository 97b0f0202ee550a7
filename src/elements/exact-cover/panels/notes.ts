import type { Survey } from '../../../core/exact-cover/timeline/survey.js';
import type { Player } from '../player.js';

/** What the panels remember about one search. It goes when the search does. */
interface Notes {
  /** The search by the other column rule; `null` while that is being counted. */
  rival?: Survey | null;
  trace?: string;
  traceKey?: string;
  /** How the last copy went, with the text if the clipboard would not take it. */
  copy?: { readonly message: string; readonly text?: string };
  drawnAt?: number;
  followed?: number;
}

const NOTES = new WeakMap<Player, Notes>();

export function notesOf(player: Player): Notes {
  const notes = NOTES.get(player) ?? {};
  NOTES.set(player, notes);
  return notes;
}
