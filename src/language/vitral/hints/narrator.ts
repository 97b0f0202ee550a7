import { capitalised } from '../../../core/shared/text.js';
import {
  COLORS,
  colorOf,
  markOf,
  type Board,
  type Die,
  type Trait,
} from '../../../core/vitral/die.js';
import type { Group } from '../../../core/vitral/group.js';
import type { Setup } from '../../../core/vitral/level.js';
import type { VitralWords } from '../../en/vitral.js';
import { cellName } from '../wording.js';
import type { HintBeat, HintLights } from './lights.js';
import type { HintWords, Mark, NamedDie, RuleTerms } from './words.js';

/** I and O look like digits. There are enough for the largest window. */
const LETTERS = [...'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghjkmn'];

/** Makes the beats of one hint, and gives a letter to each cell as the words first name it. */
export class Narrator {
  /** The cell that the hint is about keeps its letter in sight. */
  goal?: number;

  readonly #lettered: number[] = [];
  #named = new Set<number>();

  constructor(
    readonly level: Setup,
    private readonly tray: readonly Die[],
    readonly words: VitralWords & { readonly hints: HintWords },
  ) {}

  readonly letter = (cell: number): string => {
    if (!this.#lettered.includes(cell)) this.#lettered.push(cell);
    this.#named.add(cell);
    return LETTERS[this.#lettered.indexOf(cell)];
  };

  die(die: Die): NamedDie {
    const copies = this.tray.filter((other) => other === die).length;
    return { color: colorOf(die), pips: markOf(die, 'value'), copies };
  }

  marks(marks: readonly number[], trait: Trait): Mark[] {
    return marks.map((mark) => (trait === 'color' ? COLORS[mark - 1] : mark));
  }

  readonly place = (cell: number): string => cellName(cell, this.level.cols, this.words);

  /** "row 2" */
  line({ cells }: Group): string {
    const {
      level: { cols },
      words,
    } = this;
    const [first] = cells;
    const isRow = cells.length > 1 ? cells[1] - first < cols : cols === 1;
    return isRow
      ? `${words.row} ${Math.floor(first / cols) + 1}`
      : `${words.col} ${(first % cols) + 1}`;
  }

  /** A rule within one group, for a step that rests on the cells `from`. */
  rule(group: Group, from: readonly number[], board: Board): RuleTerms {
    const { family, scope, trait } = group.kind;
    const marks = new Set(from.map((cell) => markOf(board[cell], trait)));
    return {
      ...group.terms,
      type: this.level.rules[group.rule].type,
      family,
      scope,
      trait,
      line: this.line(group),
      placed: this.marks([...marks].filter(Boolean).sort(), trait),
      sumSoFar: group.cells.reduce((sum, cell) => sum + markOf(board[cell], 'value'), 0),
    };
  }

  /** A beat that shows the letters given out since the last one. */
  beat(text: string, lights: HintLights): HintBeat {
    const { hints } = this.words;
    const named = this.#lettered.filter((cell) => this.#named.has(cell));
    const shown = this.goal === undefined ? named : [this.goal, ...named];
    const letters = Object.fromEntries(shown.map((cell) => [cell, this.letter(cell)]));
    const unnamed = lights.cells?.filter((cell) => !named.includes(cell)) ?? [];
    const spoken = [
      ...named.map((cell) => hints.cellIs(letters[cell], this.place(cell))),
      ...(unnamed.length > 0 ? [hints.lit(unnamed.map(this.place))] : []),
    ];
    this.#named = new Set();
    return { text: capitalised(text), lights: { ...lights, letters }, spoken: spoken.join(' ') };
  }
}
