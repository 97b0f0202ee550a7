import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'stripes-and-suspects';
import type { ZebraPuzzle } from 'stripes-and-suspects';
import type {} from 'stripes-and-suspects/react';
import { generate } from 'stripes-and-suspects/zebra';

const puzzle = generate({ seed: 'package', houses: 3, categories: 2 });

function App() {
  const game = useRef<ZebraPuzzle>(null);
  const [news, setNews] = useState('');
  return (
    <>
      <output>{news}</output>
      <zebra-puzzle
        ref={game}
        className="game"
        puzzle={puzzle}
        save="off"
        hints={false}
        print-answer="on"
        onpuzzle-solved={({ detail }) =>
          setNews(`${game.current?.current?.seed} solved, ${detail.hints} hints`)
        }
      />
      <exact-cover-view example="knuth" startAt={2} />
    </>
  );
}

createRoot(document.getElementById('app')!).render(<App />);

export const mistakes = () => [
  // @ts-expect-error A number is not a puzzle.
  <zebra-puzzle puzzle={42} />,
  // @ts-expect-error A switch is on or off.
  <zebra-puzzle print-answer="perhaps" />,
  // @ts-expect-error A move has no time.
  <zebra-puzzle onpuzzle-move={({ detail }) => detail.time} />,
  // @ts-expect-error That is the other game's.
  <vitral-puzzle houses={4} />,
  // @ts-expect-error It is read-only.
  <exact-cover-view current={undefined} />,
];
