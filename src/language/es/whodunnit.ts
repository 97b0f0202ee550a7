import type { WhodunnitWords } from '../whodunnit/words.js';

export const whodunnit: WhodunnitWords = {
  cases: [
    ['La tarta desaparecida', 'la tarta premiada', 'la despensa'],
    ['El último capítulo', 'el manuscrito', 'el escritorio'],
    ['El violín mudo', 'el viejo violín', 'la vitrina'],
    ['La esmeralda de la duquesa', 'la esmeralda', 'la caja fuerte'],
    ['El loro que sabía demasiado', 'el loro', 'la pajarera'],
    ['El mapa del capitán', 'el mapa del tesoro', 'el baúl'],
    ['La orquídea negra', 'la orquídea negra', 'el invernadero'],
  ],
  story:
    '{loot} ha desaparecido de {store}, y nadie forzó la cerradura: quien llevaba la llave es culpable, y su declaración es mentira. Las demás declaraciones son ciertas, igual que las pruebas que las siguen.',
  question: '¿Quién se llevó {loot}?',
  ending: '¡Fue {who}! «{lie}» era mentira. {who} llevaba la llave, y {loot} aparece en {place}.',
  thief: 'la persona culpable',
  me: 'yo',
  suspects: ['Sospechoso', 'es {}'],
  traits: { pecas: 'tiene pecas', guantes: 'usa guantes', rizos: 'tiene el pelo rizado' },
  object: { does: 'llevaba {}' },
  place: { does: 'estaba en {}' },
  disguise: { does: 'usaba {}', who: 'la persona con {}' },
  time: {
    name: 'Llegada',
    does: 'llegó a las {}',
    than: 'llegó (antes|después) que {b}',
    by: 'llegó {} (antes|después) que {b}',
    ends: 'llegó en (primer|último) lugar',
    unit: ['una hora', '{} horas'],
  },
  hour: (hour) => `${hour}:00`,
  mended: (sentence) => sentence.replace(/^(Yo (no )?)llegó/, '$1llegué'),
};
