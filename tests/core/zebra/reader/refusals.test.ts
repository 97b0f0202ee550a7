import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertRefused, FAIR, readClue, STREET, table } from './read-clue.js';

function refusesEach(title: string, lists: string, frames: readonly string[], swaps: string): void {
  it(title, () => {
    for (const frame of frames) {
      for (const swap of swaps.split(/,\s+/)) assertRefused(lists, frame.replace('…', swap));
    }
  });
}

describe('a good clue with an unknown word swapped in', () => {
  refusesEach(
    'negative adverbs',
    STREET,
    ['Ada … owns the cat.', 'Ada … lives next to Ben.', 'Ada is … older than Ben.'],
    `hardly, scarcely ever, seldom, no longer, by no means, in no way, nevr, nver, supposedly, falsely,
    almost, perhaps, not only, not necessarily, probably, once`,
  );
  refusesEach(
    'negative verbs',
    STREET,
    ['Ada … the cat.', 'The vet … tea.'],
    `hates, dislikes, avoids, shuns, detests, loathes, lacks, refuses, rejects, is allergic to, gave up, gave away,
    has nothing to do with, has no time for, does without, is afraid of, steers clear of, stays away from,
    was't given, dosen't have, ain't got, does nit have, is unable to have, failed to get, used to have, has yet to try, got rid of,
    is far from having, turned down, would like, might have, denies having, disowns, ≠, !=, is unlikely to have,
    won't go without, doesn't not have, keeps off, says no to, has zero interest in, abstains from`,
  );
  refusesEach(
    'comparatives',
    STREET,
    ['Ada is … Ben.', 'The cat owner is … the tea drinker.'],
    `wiser than, taller than, richer than, more patient than, less tidy than, blorpier than, as old as,
    about 2 years older than, 3 years older than, senior to, ahead of, behind,
    higher than, above, 2 inches older than, the same age as, >, luckier than, bigger than`,
  );
  refusesEach(
    'words of position',
    STREET,
    ['Ada lives … the vet.', 'The cat owner lives … the red house.'],
    `near, close to, far from, opposite, across from, north of, east of, beyond, past, upstairs from, up the street from,
    down the road from, nowhere near, on the same side as, diagonal to,
    a stone's throw from, a few doors from, leftward of, lefft of, nxt to, catty-corner to, uphill of, round the bend from`,
  );
  refusesEach(
    'verbs between two people',
    STREET,
    ['Ada … the cat owner.', 'The vet … Ben.', 'Ada … the man who drinks tea.'],
    `visits, greets, is married to, outranks, beat, faces, follows, is the sister of, plays chess with, waves at, knows`,
  );
});

describe('a clue with more than one meaning, or none', () => {
  for (const [clue, naming] of table(`
    The person who does not own the cat lives next to Ben. => does not own
    The vet who doesn't smoke drinks tea. => doesn't smoke
    Ada does not like living next to Ben.
    The person next to Ben does not own the cat. => does not own
    Ada doesn't own the cat and the fox.
    Ada has the cat unless Ben does. => unless
    Ada lives next to Ben and he drinks tea. => pronoun
    Ada's brother owns the cat. => "brother"
    Ada lives in house 6. => "6"
    Ada has 2 cats. => "2"
    Ada has 20 cats. => "20"
    Ada is the wisest. => "wisest"
    Ada is between Ben and Cleo in height. => "height"
    Ada is too young for kefir. => too young
    Ada lives in the first (rightmost) house.
    The one who visits the cat owner drinks tea. => "visits"
    The woman who waves at Ben drinks tea. => "waves"
    The man visiting Ada has the fox. => "visiting"
    The person married to Ada drinks tea. => "married"
    The tea drinker borrowed the cat from Ben.
    Ada prefers tea to cocoa. => both in "Drink"
    Ada drinks tea when Ben has the cat.
    The rumour that Ada has the cat is a myth.
    Ada is 22 at best.
    Ada beat Ben. => "beat"
    Ada has more hats than Ben. => "more"
    Ada is Ben. => both in "Name"
    Ada lives left of Ada. => both sides
    The vet sold the cat to the judge.
    Ada has the cat, or both.
    Ada does not own the cat and drink tea.
    It is not true that Ada has the cat and Ben has the fox.
    The cat is not Ada's, and she drinks tea. => pronoun
    The one who visits Ben drinks tea. => "visits"
    Ada doesn't have the cat or drinks tea.
    Ada lives next to the one who drinks tea and has the cat.
    Ada lives next to Ben, and so is the red house.
    Ada is not much older than Ben.
    Ada is the oldest after Ben.
    Ada nary has the cat. => nary
    Ada doesn't mind tea. => "mind"
    Adda has the cat. => Did you mean "Ada has the cat."?
    Ada has the zebar. => Did you mean "Ada has the zebra."?
    Ada lives next to Bne. => Did you mean "Ada lives next to Ben."?
    Gus has the cat in the red house. => "Gus" could change
    Ada lives next to Gus, the vet. => "Gus" is not in any list
    Ada has the wolf. => "wolf" is not in any list
    Ada and Gus do not drink tea.
  `)) {
    it(clue, () => assertRefused(STREET, clue, naming));
  }

  for (const [clue, naming] of table(`
    Ada has more than Ben. => "more"
    Ada is older than Ben. => "older"
    Ada arrived about 30 minutes before Ben. => about
    Ada paid $3 more than Ben. => No two values of "Price"
    Ada lives in the middle house. => no "middle"
    Ada is 10 cm tall. => "10"
    Ada paid a quarter more than Ben. => quarter
    Ada paid a fraction of a dollar more than Ben. => "fraction"
    Ada arrived a third of an hour before Ben. => "third"
    Ada arrived 30² minutes before Ben.
    Ada arrived ٣٠ minutes before Ben.
    Ada arrived max 30 minutes before Ben. => "max"
    Ada arrived something like 30 minutes before Ben.
    Ada arrived 30 minutes before Ben at a minimum. => minimum
    Ada arrived 30ish minutes before Ben.
    Ada has a bigger dog than Ben. => "dog" could change
  `)) {
    it(clue, () => assertRefused(FAIR, clue, naming));
  }

  for (const [clue, naming] of table(`
    Ada has a 10% higher score than Ben. => "%" could change
    Ada scored 10x more than Ben. => more than one way
    Ada scored 10% more than Ben. => "%" could change
    Ada lives further down than Ben. => "further down"
    Ada is 2 centuries older than Ben. => 2 centuries apart
  `)) {
    const lists = 'Name: Ada, Ben, Cleo\nScore: 10, 20, 30\nAge: 2, 4, 6';
    it(clue, () => assertRefused(lists, clue, naming));
  }

  it('offers only wordings that are read, and that add no denial or direction', () => {
    const lists = `${FAIR}\nDay: Monday, Tuesday, Wednesday, Thursday`;
    const adviceOn = (clue: string): string[] =>
      readClue(lists, clue)
        .split('Did you mean')[1]
        ?.match(/(?<=")[A-Z][^"]+/g) ?? [];
    for (const clue of ['Adda has the kite.', 'Ada has the kiet.', 'Ada came before Ben.']) {
      assert.notEqual(adviceOn(clue).length, 0, clue);
      for (const wording of adviceOn(clue))
        assert.doesNotMatch(readClue(lists, wording), /^refused|not /, wording);
    }
    for (const clue of ['Ada shuns the kite.', 'Ada is wiser than Ben.', 'Ada lives near Ben.'])
      assert.doesNotMatch(
        readClue(lists, clue),
        /Did you mean|\b(before|after|left|right|is not with)\b(?! it as)/,
        clue,
      );
  });

  it('reads a dislike where that is what the puzzle is about', () => {
    const story =
      'Each of three children hates a different vegetable.\nName: Ada, Ben, Cleo\nFood: kale, peas, leeks';
    assert.equal(readClue(story, 'Ada hates kale.'), 'same Ada kale');
  });
});
