import { shownBeat } from '../../../play/shared/advice.js';
import { historyStep } from '../../../play/shared/state.js';
import { mistakes } from '../../../play/zebra/advice.js';
import { shownEnding } from '../../../play/zebra/selectors.js';
import { describeChange, describeStreet } from '../../../play/zebra/speech.js';
import type { ZebraChange } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { fire } from '../../shared/events.js';
import { winSentence } from '../../shared/game/messages.js';
import type { SoundController } from '../../shared/game/sound-controller.js';
import { announce, type Widget } from '../../shared/widget.js';

/** What the player hears of an action, and what the page hears of Check. */
export function giveFeedback(host: Widget, sound: SoundController, change: ZebraChange): void {
  const { action, before, after } = change;
  const step = historyStep(change);
  if (step && after.isWon) {
    return announce(
      host,
      [winSentence(after, wordsFor(after.language)), shownEnding(after), describeStreet(after)]
        .filter(Boolean)
        .join(' '),
    );
  }
  const beat = after.advice === before.advice ? undefined : shownBeat(after.advice);
  const clues = beat?.lights.clues?.map((clue) => after.puzzle.clues[clue].text) ?? [];
  const title = after.advice?.at === 0 && after.advice.title ? [`${after.advice.title}.`] : [];
  const sentence =
    clues.length > 0 ? [...title, beat?.text, ...clues].join(' ') : describeChange(change);
  if (sentence) announce(host, sentence);

  if (step === 'move') {
    const marks = after.history.moves.at(-1)?.cells?.map(([, mark]) => mark) ?? [];
    sound.play(marks.includes('yes') ? 'place' : marks.length > 0 ? 'tick' : 'lift');
  }
  if (action.type === 'check') {
    const { length } = mistakes(after);
    sound.play(length > 0 ? 'wrong' : 'hint');
    fire(host, 'puzzle-check', { mistakes: length });
  }
}
