import {
  exerciseFormat,
  exerciseSaveOf,
  replayExercise,
  type ExerciseSave,
} from '../../../play/exact-cover/exercise-save.js';
import type { Player } from '../../../play/exact-cover/player.js';
import { fingerprint } from '../../../core/shared/hash.js';
import type { SavedRecord } from '../../../play/shared/saved-record.js';
import type { SaveController } from '../../shared/save-controller.js';
import type { WidgetController } from '../../shared/widget.js';
import type { ViewModel } from '../view-model.js';

/** Keeps a student's choices in an exercise, and makes them again after a reload. */
export class ExerciseSaves implements WidgetController {
  pending?: Promise<unknown>;

  #player?: Player;
  #record?: SavedRecord<ExerciseSave>;
  /** The exercise as it stood at the last look. Only a change is written. */
  #seen?: string;

  constructor(
    private readonly saves: SaveController,
    private readonly model: () => ViewModel | undefined,
  ) {}

  hostUpdated(): void {
    const model = this.model();
    const player = model?.options.mode === 'exercise' ? model.player : undefined;
    if (player !== this.#player) this.#open(player);
    if (!player || player.isMoving) return;
    const save = exerciseSaveOf(player.track.shown);
    const text = JSON.stringify(save);
    if (this.#seen !== undefined && text !== this.#seen) this.#record?.write(save);
    this.#seen = text;
  }

  #open(player: Player | undefined): void {
    if (this.#record) this.#record.onChange = undefined;
    this.#player = player;
    this.#record = this.#seen = undefined;
    if (!player) return;
    const timeline = player.track.shown;
    const key = this.saves.keyByPlace(
      'exercise',
      fingerprint([timeline.problem, timeline.options.firstOnly]),
    );
    const record = (this.#record = this.saves.record(key, exerciseFormat));
    const restore = (): void => {
      const { value } = record;
      if (!value || this.#player !== player || JSON.stringify(value) === this.#seen) return;
      this.#seen = undefined;
      player.run(replayExercise(timeline, value), value.position);
    };
    this.pending = record.read().then(() => {
      this.pending = undefined;
      if (this.#player === player) record.onChange = restore;
      restore();
    });
  }
}
