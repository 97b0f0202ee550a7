import { expect } from '@open-wc/testing';
import type { ZebraEditor } from '../../../src/define/zebra-editor.js';
import { expectAccessible, findAll, named, nameOf } from '../../support/dom.js';
import { areaOf, choose, clipboard, copy, diagnosisOf, LISTS } from './editor-page.js';
import { openWith, played, unfold } from './editor-page.js';

const TEXT = `${LISTS}
1. Ben lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada is not the fox's owner.
4. Ada walks the cat.
`;

const questionsOf = (editor: ZebraEditor) => findAll(editor, '.question[role=group]').map(nameOf);
const lastFacts = (editor: ZebraEditor) => editor.current!.clues.at(-1)!.facts;

describe('the questions of <zebra-editor>', () => {
  it('asks about an assumption, and publishes nothing until it is answered', async () => {
    const editor = await openWith(TEXT);
    expect(questionsOf(editor)).to.eql(['Does “walks” mean that they belong together?']);
    await expectAccessible(editor);
    await unfold(editor, 'More');
    for (const button of findAll(editor, '[part=publish] button')) {
      expect(button.getAttribute('aria-disabled'), nameOf(button)).to.equal('true');
    }
    await choose(editor, 'Copy link');
    expect(clipboard.text).to.equal('');

    await choose(editor, 'Yes');
    expect(areaOf(editor).value).to.equal(TEXT.replace('Pet:', 'Pet (walks):'));
    const { current } = await played(await copy(editor, 'embed code'));
    expect(current).to.eql(editor.current).and.not.have.property('assumptions');
  });

  it('asks beside the faults of other clues, and takes the answer', async () => {
    const editor = await openWith(`${TEXT}5. Cleo zuletzt.`);
    expect(diagnosisOf(editor)).to.equal('One thing to fix');
    expect(questionsOf(editor)).to.eql(['Does “walks” mean that they belong together?']);
    await choose(editor, 'Yes');
    expect([diagnosisOf(editor), questionsOf(editor)]).to.eql(['One thing to fix', []]);
  });

  it('does not ask again in an editor that is given the answered text', async () => {
    const editor = await openWith(TEXT);
    await choose(editor, 'Yes');
    expect(diagnosisOf(await openWith(areaOf(editor).value))).to.contain('One solution');
  });

  const others = {
    'No, that they do not': { kind: 'same', not: true },
    'No, that they are neighbours': { kind: 'next-to' },
  };
  for (const [answer, fact] of Object.entries(others)) {
    it(`keeps "${answer}" as a meaning that the player does not see`, async () => {
      const editor = await openWith(TEXT);
      await choose(editor, answer);
      expect(questionsOf(editor)).to.eql([]);
      expect(lastFacts(editor)).to.eql([{ ...fact, values: ['Ada', 'cat'] }]);
      expect(editor.current!.clues.at(-1)!.text).to.equal('Ada walks the cat.');
    });
  }

  it('opens the form for any other answer', async () => {
    const editor = await openWith(TEXT);
    await choose(editor, 'Something else…');
    expect(named(editor, 'What does clue 4 mean?', 'strong')).to.exist;
  });
});
