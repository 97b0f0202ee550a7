import { judgedBy } from '../../../core/zebra/checked-puzzle.js';
import { isUnderWay } from '../../../play/shared/state.js';
import type { LoadedZebra } from '../../../play/zebra/opening.js';
import type { Source, TextSource } from '../../shared/source-controller.js';

/** Some translators rewrite a puzzle's content in place, line for line. That must not end a game. */
export class RewrittenContent {
  /** The content that the shown puzzle was read from. */
  #read?: TextSource;

  /** The source to open in place of `shown`: the new one, or else the content as it was before. */
  async sourceToOpen(
    source: Source,
    shown: LoadedZebra | undefined,
    open: (source: Source) => Promise<LoadedZebra>,
  ): Promise<Source> {
    const content = source.kind === 'text' && source.isContent ? source : undefined;
    const isKept =
      this.#read &&
      content &&
      shown &&
      lineCount(this.#read) === lineCount(content) &&
      outlasts(shown) &&
      outlasts(shown, await open(content).catch(() => undefined));
    if (!isKept) this.#read = content;
    return this.#read ?? source;
  }
}

/** Whether to go on with a game when its text is reworded into `next`, or into a fault. */
function outlasts({ store }: LoadedZebra, next?: LoadedZebra): boolean {
  const judge = next && judgedBy(next.store.getState());
  const state = store.getState();
  return isUnderWay(state) && judge !== 'clues' && judge !== judgedBy(state);
}

function lineCount({ text }: TextSource): number {
  return text.trim().split('\n').length;
}
