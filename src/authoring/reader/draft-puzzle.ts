import type { Work } from '../../core/shared/work.js';
import { LIMITS } from '../../core/zebra/puzzle.js';
import { settingOf, usesStreet } from './certainty/setting.js';
import { storyCluesIn } from './certainty/story-clues.js';
import { arranged, contextOf, withStoryRead, withStreet } from './context.js';
import { SAYS } from './grammar/vocabulary.js';
import type { Part } from './lists/typed-list.js';
import type { ValueList } from './lists/value-lists.js';
import { withPhrasesAgreed, type Draft } from './meaning/ambiguity.js';
import type { PuzzleDraft } from './meaning/puzzle-draft.js';
import { readClue } from './meaning/read-clue.js';
import { sectionsOf } from './sections/sections.js';
import { traitsOf } from './sections/traits.js';

import { honestyIn, liarsOf, withLiesCounted } from './story/liars.js';
import { otherShapeIn } from './story/shape.js';
import { joined, meaningsOf, textToRead, type Passage } from './text/passages.js';
import { withCollocationsRead } from './values/collocations.js';
import { withCuesRead } from './values/cues.js';
import { findValues } from './values/find-values.js';
import type { Context, PuzzleLists, Sentence, Usage } from './values/sentence.js';
import { ValueIndex } from './values/value-index.js';
import { attempt, Refusal } from './meaning/refusal.js';

type SentenceOf = (text: string) => Sentence;

const SPEECH = new RegExp(`^[^,:]{1,40}:|\\b(${SAYS.join('|')}|told us|according to)\\b`, 'i');
/** A sentence that brings on the people. */
const INTRODUCES =
  /\b(\d+|two|three|four|five|six|seven|eight|nine|some|several|her|his) (\w+ )?(friends|people|others|children|neighbou?rs|colleagues|cousins|guests|students|men|women|boys|girls)\b/;

/** Reads every clue as far as it can be read without choosing between categories. */
export function* draftPuzzle(
  parts: readonly Part[],
  lists: readonly ValueList[],
  prose: string,
  usage?: Usage,
): Work<PuzzleDraft> {
  const listed = withStreet(lists, prose);
  const sentenceOf = sentenceMaker(listed);
  const read = (passage: Passage): Sentence => sentenceOf(textToRead(passage));
  const found = sectionsOf(parts, (passage) => traitsOf(read(passage), listed));

  const contextFor = (story: readonly Passage[], clues: readonly Passage[]): Context =>
    contextOf(
      withStoryRead(listed, story, story.map(read)),
      [...story, ...found.question],
      clues.map(read),
    );

  // Some of what stands among the clues is story after all.
  const candidates = found.clues.slice(0, LIMITS.clues);
  const first = contextFor(found.story, candidates);
  const isRule = (passage: Passage, index: number): boolean =>
    meaningsOf(passage).length === 0 &&
    (!!honestyIn(read(passage), first) ||
      (!passage.marker &&
        index < 4 &&
        attempt(() => readClue(read(passage), first)) instanceof Refusal &&
        setsTheScene(passage)));
  const setsTheScene = (passage: Passage): boolean =>
    INTRODUCES.test(passage.text.toLowerCase()) ||
    (/\beach\b.*\bdifferent\b/.test(read(passage).text) &&
      read(passage).mentions.every(({ quantity }) => quantity)) ||
    withStoryRead(listed, [], [read(passage)]).lists.some((list, at) => list !== listed.lists[at]);
  const rules = candidates.filter(isRule);
  const story = inOrder([...found.story, ...rules]);
  const rest = found.clues.filter((clue) => !rules.includes(clue));

  const plain = rules.length > 0 ? contextFor(story, rest.slice(0, LIMITS.clues)) : first;
  const context = { ...plain, usage, liars: liarsOf(story.map(read), plain) };
  const clues = context.liars?.type === 'counted' ? withSpeechesJoined(rest) : rest;

  const sections = { ...found, story, clues, amongClues: [...found.amongClues, ...rules] };
  const doubtful = storyCluesIn(sections, read, context);
  const outcomes = new Map<Passage, Draft | Refusal>();
  for (const passage of [...clues, ...doubtful].slice(0, LIMITS.clues)) {
    outcomes.set(passage, draftOf(textToRead(passage), sentenceOf, context));
    yield;
  }

  // Beside a clue that is not understood, a sentence that names no value is most likely one too.
  const isUnread = clues.some((clue) => outcomes.get(clue) instanceof Refusal);
  const added = doubtful.filter((passage) => isUnread && found.amongClues.includes(passage));
  const told = doubtful.filter((passage) => !added.includes(passage));
  const allClues = added.length > 0 ? inOrder([...clues, ...added]) : clues;
  const passages = [...allClues, ...told].filter((passage) => outcomes.has(passage));
  const drafts = passages.map((passage) => {
    const outcome = outcomes.get(passage);
    // A line with no full stop, such as "Ada at the Zoo", may be a title.
    const isCertain =
      !(outcome instanceof Refusal) &&
      outcome?.doubts.length === 0 &&
      /[.!]\W*$/.test(passage.text);
    return outcome && (isCertain || !told.includes(passage)) ? outcome : passedOver(passage);
  });
  const isStreetUsed = drafts.some(
    (draft) => !(draft instanceof Refusal) && usesStreet(draft, context),
  );
  const scene = [...story, ...found.question];
  const shape = otherShapeIn(scene, !!context.lists[context.street].isRing);
  const doubtsOfSetting = settingOf(scene.map(read), passages.map(read), context);
  const inSetting = (draft: Draft | Refusal, index: number): Draft | Refusal => {
    if (draft instanceof Refusal || draft.facts.length === 0) return draft;
    const isStated = meaningsOf(passages[index]).length > 0;
    if (shape && !isStated && usesStreet(draft, context)) return new Refusal(['other-shape']);
    const doubts = doubtsOfSetting(draft, read(passages[index]), isStated);
    return { ...draft, doubts: [...draft.doubts, ...doubts] };
  };
  return {
    sections: {
      ...sections,
      clues: allClues,
      story: story.filter((each) => !added.includes(each)),
    },
    told,
    known: context,
    drafts: withPhrasesAgreed(drafts).map(inSetting),
    arrangement: arranged(context, isStreetUsed),
    picks: new Map(),
    draftOf: (text) => draftOf(text, sentenceOf, context),
  };
}

function inOrder(passages: Passage[]): Passage[] {
  return passages.sort((a, b) => a.points[0].offset - b.points[0].offset);
}

/** A sentence of the story that is not read for certain is guessed to say nothing. */
function passedOver({ text }: Passage): Draft {
  return { facts: [], doubts: [{ start: 0, end: text.length, why: 'story' }] };
}

/** The sections look at every sentence, and the grammar again at those that are clues. */
function sentenceMaker(known: PuzzleLists): SentenceOf {
  const index = new ValueIndex(known.lists);
  const made = new Map<string, Sentence>();
  return (text) => {
    const sentence = made.get(text) ?? withCuesRead(findValues(text, known.lists, index), known);
    made.set(text, sentence);
    return sentence;
  };
}

function draftOf(text: string, sentenceOf: SentenceOf, context: Context): Draft | Refusal {
  return attempt(() => {
    const draft = readClue(withCollocationsRead(sentenceOf(text), context), context);
    if (context.liars && !draft.isSpeech && /^["“]|[,:] ["“]/.test(text))
      throw new Refusal(['unclear-speaker']);
    return withLiesCounted(draft, context);
  });
}

/** Where so many of the speakers lie, no speech says anything by itself, so together they are one clue. */
function withSpeechesJoined(clues: readonly Passage[]): Passage[] {
  const speeches = clues.filter(({ text }) => SPEECH.test(text));
  return clues.flatMap((clue) =>
    clue === speeches[0] ? joined(speeches) : speeches.includes(clue) ? [] : clue,
  );
}
