// Bare imports, which a bundler drops if the package's `sideEffects` is wrong.
import 'stripes-and-suspects/exact-cover-view';
import 'stripes-and-suspects/vitral-puzzle';
import 'stripes-and-suspects/zebra-puzzle';

const game = document.querySelector('zebra-puzzle')!;

game.addEventListener('puzzle-solved', ({ detail }) => {
  document.querySelector('output')!.value = `${game.current?.seed} solved, ${detail.hints} hints`;
});

export function mistakes() {
  // @ts-expect-error There is no such difficulty.
  game.difficulty = 'fiendish';
  // @ts-expect-error It is read-only.
  game.current = undefined;
  // @ts-expect-error A move has no time.
  game.addEventListener('puzzle-move', ({ detail }) => detail.time);
}
