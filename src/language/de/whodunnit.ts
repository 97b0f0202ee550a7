import type { WhodunnitWords } from '../whodunnit/words.js';

// The marks in square brackets are explained in grammar.ts.
export const whodunnit: WhodunnitWords = {
  cases: [
    ['Die leere Tortenplatte', 'die Festtorte', 'die Speisekammer'],
    ['Das letzte Kapitel', 'das Manuskript', 'der Schreibtisch'],
    ['Die stumme Geige', 'die alte Geige', 'die Vitrine'],
    ['Der Smaragd der Herzogin', 'der Smaragd', 'der Tresor'],
    ['Der Papagei, der zu viel wusste', 'der Papagei', 'die Voliere'],
    ['Die Karte des Kapitäns', 'die Schatzkarte', 'die Seekiste'],
    ['Die schwarze Orchidee', 'die schwarze Orchidee', 'das Gewächshaus'],
  ],
  story:
    '{loot} ist aus [dat] {store} verschwunden, und das Schloss ist unversehrt: Wer den Schlüssel hatte, ist der Dieb. Die Aussage des Diebes ist gelogen. Die anderen Aussagen stimmen, und die Indizien danach auch.',
  question: 'Wer hat [akk] {loot} gestohlen?',
  ending:
    '{who} war es! „{lie}“ war gelogen. {who} hatte den Schlüssel, und {loot} findet sich in [dat] {place}.',
  thief: 'der Dieb',
  me: 'ich',
  suspects: ['Name', 'ist {}'],
  traits: {
    Sommersprossen: 'hat [pl] Sommersprossen',
    Handschuhe: 'trägt [pl] Handschuhe',
    Locken: 'hat [pl] Locken',
  },
  object: { does: 'hatte [akk] {}', who: 'die Person mit [dat] {}' },
  place: { does: 'war in [dat] {}', who: 'die Person in [dat] {}' },
  disguise: { does: 'trug [akk] {}', who: 'die Person mit [dat] {}' },
  time: {
    name: 'Ankunft',
    does: 'kam um {}',
    than: 'kam (früher|später) als {b}',
    by: 'kam {} (früher|später) als {b}',
    ends: 'kam (zuerst|zuletzt)',
    unit: ['eine Stunde', '{} Stunden'],
  },
  hour: (hour) => `${hour} Uhr`,
};
