import type { Work } from '../../core/shared/work.js';
import { simpleFactsIn } from '../../core/zebra/facts.js';
import { LIMITS } from '../../core/zebra/puzzle.js';
import { arranged, contextOf, withStoryRead, withStreet } from './context.js';
import { SAYS } from './grammar/vocabulary.js';
import { isList, type Part } from './lists/list-lines.js';
import type { ValueList } from './lists/value-lists.js';
import { withPhrasesAgreed, type Draft } from './meaning/ambiguity.js';
import { knownLinks } from './meaning/assumptions.js';
import type { PuzzleDraft } from './meaning/puzzle-draft.js';
import { readClue } from './meaning/read-clue.js';
import { sectionsOf } from './sections/sections.js';
import { traitsOf } from './sections/traits.js';
import { untoldSexes } from './story/groups.js';
import {
  callsCluesFalse,
  honestyIn,
  liarsOf,
  speaksOfLying,
  withLiesCounted,
} from './story/liars.js';
import { joined, meaningsOf, textToRead, type Passage } from './text/passages.js';
import { withCollocationsRead } from './values/collocations.js';
import { withCuesRead } from './values/cues.js';
import { findValues } from './values/find-values.js';
import {
  attempt,
  listOf,
  Refusal,
  type Context,
  type PuzzleLists,
  type Sentence,
  type Usage,
} from './values/sentence.js';
import { ValueIndex } from './values/value-index.js';

type SentenceOf = (text: string) => Sentence;

const SPEECH = new RegExp(`^[^,:]{1,40}:|\\b(${SAYS.join('|')}|told us|according to)\\b`, 'i');
/** A sentence that brings on the people, and neither denies nor compares. */
const INTRODUCES =
  /^(?!.*(n['’]t|\b(not|no|never|n?either|next|left|right|between|than|before|after))\b).*\b(\d+|two|three|four|five|six|seven|eight|nine|some|several|her|his) (\w+ )?(friends|people|others|children|neighbou?rs|colleagues|cousins|guests|students|men|women|boys|girls)\b/;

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
  const labels = [found.title ?? '', ...parts.filter(isList).map(({ label }) => label)];
  const contextFor = (story: readonly Passage[], clues: readonly Passage[]): Context =>
    contextOf(
      withStoryRead(listed, story, story.map(read)),
      labels,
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
  const story = [...found.story, ...rules].sort((a, b) => a.points[0].offset - b.points[0].offset);
  const rest = found.clues.filter((clue) => !rules.includes(clue));

  const plain = rules.length > 0 ? contextFor(story, rest.slice(0, LIMITS.clues)) : first;
  const liars = liarsOf(story.map(read), plain);
  const context = { ...plain, usage, liars: liars === 'unclear' ? undefined : liars };
  const clues = context.liars?.type === 'counted' ? withSpeechesJoined(rest) : rest;

  const outcomes: (Draft | Refusal)[] = [];
  for (const clue of clues.slice(0, LIMITS.clues)) {
    outcomes.push(draftOf(textToRead(clue), sentenceOf, context));
    yield;
  }
  const drafts = withKnownLinksDropped(withPhrasesAgreed(outcomes), story.map(read), context);
  const sound = drafts.filter((draft): draft is Draft => !(draft instanceof Refusal));
  const hasSpeech = sound.some(({ isSpeech }) => isSpeech);
  return {
    sections: { ...found, story, clues },
    known: context,
    drafts,
    arrangement: arranged(
      context,
      sound.some((draft) => usesStreet(draft, context)),
    ),
    untoldSexes: untoldSexes(
      clues.slice(0, LIMITS.clues).map(read),
      context.groups,
      context.labels,
    ),
    unreadRule: [...story, ...found.question].find(
      (passage) =>
        clues.some((clue) => meaningsOf(clue).length === 0) &&
        (callsCluesFalse(read(passage)) ||
          (liars === 'unclear' && hasSpeech && speaksOfLying(read(passage)))),
    ),
  };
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

/** A refusal offers a rewording only if that is read. */
function draftOf(text: string, sentenceOf: SentenceOf, context: Context): Draft | Refusal {
  const read = (wording: string): Draft | Refusal =>
    attempt(() =>
      withLiesCounted(
        readClue(withCollocationsRead(sentenceOf(wording), context), context),
        context,
      ),
    );
  const outcome = read(text);
  if (!(outcome instanceof Refusal))
    return context.liars && !outcome.isSpeech && /^["“]|[,:] ["“]/.test(text)
      ? new Refusal('It is not clear who says this. Write it as: Ada says, "…".')
      : outcome;
  const wordings = (outcome.details.rewordings ?? [])
    .map((reworded) => reworded(text))
    .filter((wording) => !(read(wording) instanceof Refusal));
  const advice = wordings.map((wording) => `"${wording}"`).join(' or ');
  return advice
    ? new Refusal(`${outcome.message} Did you mean ${advice}?`, outcome.details)
    : outcome;
}

/** Where so many of the speakers lie, no speech says anything by itself, so together they are one clue. */
function withSpeechesJoined(clues: readonly Passage[]): Passage[] {
  const speeches = clues.filter(({ text }) => SPEECH.test(text));
  return clues.flatMap((clue) =>
    clue === speeches[0] ? joined(speeches) : speeches.includes(clue) ? [] : clue,
  );
}

function withKnownLinksDropped(
  drafts: readonly (Draft | Refusal)[],
  story: readonly Sentence[],
  context: Context,
): (Draft | Refusal)[] {
  const isKnown = knownLinks(
    drafts.map((draft) => (draft instanceof Refusal ? [] : draft.links)),
    story,
    context,
  );
  return drafts.map((draft) =>
    draft instanceof Refusal
      ? draft
      : { ...draft, links: draft.links.filter((link) => !isKnown(link)) },
  );
}

function usesStreet({ facts }: Draft, known: PuzzleLists): boolean {
  const isAddedHouse = (value: number): boolean =>
    !known.isStreetListed && listOf(known, value) === known.street;
  return facts
    .flatMap(simpleFactsIn)
    .some(
      ({ by, values }) =>
        by === known.street || values.some(({ options }) => options.some(isAddedHouse)),
    );
}
