import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameState } from '../../../play/shared/state.js';
import { Lazy } from '../lazy.js';
import type { Effect } from './sound.js';

const sound = new Lazy(() => import('./sound.js'));

/** Plays a game's effects and its tune, where the author and the player both want them. */
export class SoundController implements ReactiveController {
  #hasBeenPressed = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly getState: () => GameState | undefined,
  ) {
    host.addController(this);
  }

  play(effect: Effect): void {
    if (this.#isOn('effects')) sound.module?.playEffect(effect);
  }

  hostConnected(): void {
    for (const type of ['click', 'keydown']) this.host.addEventListener(type, this.#onPress, true);
    document.addEventListener('visibilitychange', this.#updateTune);
  }

  hostUpdated(): void {
    // A game whose sounds do not arrive is silent.
    if (this.getState()?.features.sound) sound.load().catch(() => undefined);
    this.#updateTune();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#updateTune);
    this.#updateTune();
  }

  #isOn(setting: 'effects' | 'music'): boolean {
    const state = this.getState();
    return Boolean(state?.features.sound && state.settings[setting]);
  }

  readonly #onPress = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== ' ' && event.key !== 'Enter') return;
    this.#hasBeenPressed ||= event.isTrusted;
    this.#updateTune();
  };

  readonly #updateTune = (): void => {
    const isPresent = this.host.isConnected && !document.hidden;
    sound.module?.setTune(this, this.#isOn('music') && this.#hasBeenPressed && isPresent);
  };
}
