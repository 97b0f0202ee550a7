import type { WhodunnitWords } from '../whodunnit/words.js';

export const whodunnit: WhodunnitWords = {
  cases: [
    ['O Sumiço do Bolo', 'o bolo premiado', 'a despensa'],
    ['O Último Capítulo', 'o manuscrito', 'a escrivaninha'],
    ['O Violino Calado', 'o velho violino', 'o armário'],
    ['A Esmeralda da Duquesa', 'a esmeralda', 'o cofre'],
    ['O Papagaio que Sabia Demais', 'o papagaio', 'o viveiro'],
    ['O Mapa do Capitão', 'o mapa do tesouro', 'o baú'],
    ['A Orquídea Negra', 'a orquídea negra', 'a estufa'],
  ],
  story:
    '{loot} sumiu de {store}, e a fechadura não foi forçada: quem estava com a chave é a pessoa culpada, e o depoimento dela é mentira. Os outros depoimentos são verdadeiros, assim como as provas que vêm depois.',
  question: 'Quem levou {loot}?',
  ending: 'Foi {who}! “{lie}” era mentira. {who} estava com a chave, e {loot} aparece em {place}.',
  thief: 'a pessoa culpada',
  me: 'eu',
  suspects: ['Suspeito', 'é {}'],
  traits: { sardas: 'tem sardas', luvas: 'usa luvas', cachos: 'tem cabelo cacheado' },
  object: { does: 'levava {}' },
  place: { does: 'estava em {}' },
  disguise: { does: 'usava {}', who: 'a pessoa de {}' },
  time: {
    name: 'Chegada',
    does: 'chegou às {}',
    than: 'chegou (antes|depois) de {b}',
    by: 'chegou {} (antes|depois) de {b}',
    ends: 'chegou (primeiro|por último)',
    unit: ['uma hora', '{} horas'],
  },
  hour: (hour) => `${hour}h`,
  mended: (sentence) => sentence.replace(/^(Eu (não )?)chegou/, '$1cheguei'),
};
