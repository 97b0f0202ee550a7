/** Each effect is a few notes, in semitones above middle C. */
const EFFECTS = {
  tick: [7],
  place: [12, 19],
  lift: [4, 0],
  wrong: [-5, -10],
  hint: [16, 21],
  win: [0, 4, 7, 12, 7, 12, 16, 24],
} as const;

export type Effect = keyof typeof EFFECTS;

/** The tune: for each bar a bass note, then four notes of a pentatonic melody. */
const BARS = [
  [-12, 4, 7, 9, 7],
  [-15, 12, 9, 7, 4],
  [-19, 0, 4, 9, 7],
  [-17, 2, 4, 2, 7],
  [-12, 7, 12, 14, 12],
  [-15, 16, 12, 9, 12],
  [-19, 9, 7, 4, 0],
  [-17, 2, 7, 4, 2],
];
const BEAT = 0.7;

/** One for the page, made at the first sound: browsers allow only a few, and none before a click. */
let audio: AudioContext | undefined;
let tune: { readonly owner: object; readonly stop: () => void } | undefined;

function wake(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
  return audio;
}

function pluck(to: AudioNode, note: number, delay: number, length: number, volume: number): void {
  const { context } = to;
  const start = context.currentTime + delay;
  const frequency = 261.63 * 2 ** (note / 12);
  const voice = new OscillatorNode(context, { type: 'triangle', frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.015)
    .exponentialRampToValueAtTime(0.0001, start + length);
  voice.connect(envelope).connect(to);
  voice.start(start);
  voice.stop(start + length);
}

export function playEffect(effect: Effect): void {
  const speakers = wake()?.destination;
  if (speakers) EFFECTS[effect].forEach((note, i) => pluck(speakers, note, i * 0.08, 0.28, 0.12));
}

/** Starts or stops the tune on behalf of `owner`. A page plays it once, however many games it has. */
export function setTune(owner: object, isPlaying: boolean): void {
  if (!isPlaying && tune?.owner === owner) {
    tune.stop();
    tune = undefined;
  }
  const context = isPlaying && !tune ? wake() : undefined;
  if (!context) return;
  const output = new GainNode(context);
  output.connect(context.destination);
  let bar = 0;
  const playBar = (): void => {
    const [bass, ...melody] = BARS[bar++ % BARS.length];
    pluck(output, bass, 0, BEAT * 5, 0.05);
    melody.forEach((note, beat) => pluck(output, note, beat * BEAT, BEAT * 2.5, 0.03));
  };
  const timer = setInterval(playBar, BEAT * 4000);
  playBar();
  const stop = (): void => {
    clearInterval(timer);
    output.disconnect();
  };
  tune = { owner, stop };
}
