import { phrasesOf } from '../../../language/exact-cover/phrases.js';
import type { Cite, Wording } from '../../../language/exact-cover/narration.js';
import { wordsIn } from '../../../language/registry.js';
import { viewPanels, type PanelWords } from '../../../language/en/view-panels.js';
import type { ViewModel } from '../view-model.js';

export function panelWords({ language }: ViewModel): PanelWords {
  return wordsIn('view', viewPanels, language);
}

/** The words for a step's sentence, with those of the board if there is one. */
export function wordingOf(model: ViewModel, cite?: Cite): Wording {
  const { board, conditionName } = model.subject;
  return {
    words: model.words,
    conditionName,
    cite,
    phrases: board && phrasesOf(board, panelWords(model), cite),
  };
}
