import { counted, listed } from '../topics/listing.js';
import type { Topic, TopicCategory, TopicName } from '../topics/topic.js';

// Where people have names, no phrase has an adjective that would have to agree with them.

/** They agree with casa, bolsa and escafandra. */
const COLOURS = 'roja, naranja, amarilla, verde, azul, morada, rosa, blanca';

const AGE: TopicCategory = {
  name: 'Edad',
  ...counted('{}', 21, 2),
  who: 'la persona de {} años',
  does: 'tiene {} años',
  compare: {
    less: 'es menor que {b}',
    more: 'es mayor que {b}',
    lessBy: 'tiene exactamente {gap} menos que {b}',
    moreBy: 'tiene exactamente {gap} más que {b}',
    least: 'es la persona más joven',
    most: 'es la persona de más edad',
    between: 'tiene una edad entre la de {b} y la de {c}, en cualquier orden',
    apart: '{a} y {b} se llevan exactamente {gap}',
    unit: ['{} año', '{} años'],
  },
};

const street: Topic = {
  title: 'La calle de la Cebra',
  story: '{count} vecinos viven en una hilera de casas, numeradas de izquierda a derecha.',
  categories: [
    {
      ...listed('Color', COLOURS, 'vive en la casa {}', 'el habitante de la casa {}'),
      house: 'la casa {}',
    },
    listed(
      'Mascota',
      'la cebra, el gato, el perro, el zorro, el caballo, el conejo, el caracol, la tortuga',
      'tiene {}',
      'el dueño de {}',
    ),
    listed('Bebida', 'té, café, leche, zumo, agua, cacao, gaseosa, limonada', 'bebe {}'),
    listed(
      'Oficio',
      'médico, profesor, cocinero, piloto, pintor, granjero, juez, actor',
      'es el {}',
      'el {}',
    ),
    listed(
      'Deporte',
      'tenis, golf, rugby, hockey, fútbol, squash, béisbol, polo',
      'juega al {}',
      'el jugador de {}',
    ),
    { ...AGE, who: 'el vecino de {} años' },
    listed(
      'Flor',
      'claveles, tulipanes, azucenas, margaritas, orquídeas, amapolas, dalias, lirios',
      'cultiva {}',
    ),
    listed('Música', 'jazz, rock, samba, ópera, reggae, folk, funk, tango', 'escucha {}'),
  ],
};

const mystery: Topic = {
  title: 'El misterio de la mansión',
  story:
    '{count} sospechosos llegan a la mansión, de uno en uno, y a medianoche la plata ha desaparecido.',
  question: 'Quien se llevó la plata {does}: ¿quién es?',
  ending: '{who} {does} y, por tanto, ¡se llevó la plata!',
  order: {
    name: 'Hora',
    ...counted('9:{}', 10, 5),
    does: 'llega a las {}',
    compare: {
      less: 'llega antes que {b}',
      more: 'llega después que {b}',
      lessBy: 'llega exactamente {gap} antes que {b}',
      moreBy: 'llega exactamente {gap} después que {b}',
      least: 'llega en primer lugar',
      most: 'llega en último lugar',
      between: 'llega en algún momento entre {b} y {c}, en cualquier orden',
      apart: '{a} y {b} llegan con exactamente {gap} de diferencia',
      unit: ['{} minuto', '{} minutos'],
    },
  },
  categories: [
    listed('Nombre', 'Alicia, Boris, Clara, Dante, Elsa, Félix, Greta, Hugo', 'es {}', '{}'),
    listed(
      'Lugar',
      'la biblioteca, la cocina, el desván, el sótano, la galería, el despacho, el garaje, la torre',
      'se esconde en {}',
    ),
    listed(
      'Objeto',
      'la llave, la linterna, la pluma, la campana, la brújula, el diario, las tijeras, el paraguas',
      'lleva {}',
    ),
    listed(
      'Disfraz',
      'capa, peluca, máscara, sombrero, bufanda, barba, velo, monóculo',
      'usa {}',
      'la persona con {}',
    ),
    {
      name: 'Altura',
      ...counted('{} cm', 155, 5),
      does: 'mide {}',
      compare: {
        less: 'mide menos que {b}',
        more: 'mide más que {b}',
        lessBy: 'mide exactamente {gap} menos que {b}',
        moreBy: 'mide exactamente {gap} más que {b}',
        least: 'es la persona más baja',
        most: 'es la persona más alta',
        between: 'tiene una altura entre la de {b} y la de {c}, en cualquier orden',
        apart: '{a} y {b} se llevan exactamente {gap} de altura',
        unit: ['{} cm', '{} cm'],
      },
    },
    listed(
      'Joya',
      'el rubí, la esmeralda, la perla, el ópalo, el topacio, el diamante, el jade, el zafiro',
      'quiere {}',
    ),
    listed(
      'Motivo',
      'codicia, envidia, orgullo, miedo, amor, venganza, despecho, aburrimiento',
      'actúa por {}',
    ),
    listed('Postre', 'pastel, tarta, flan, gelatina, turrón, natillas, sorbete, gofre', 'come {}'),
  ],
};

const market: Topic = {
  title: 'El mercadillo',
  story: '{count} personas van al mercadillo, y cada una encuentra una ganga.',
  order: {
    name: 'Precio',
    ...counted('{}\u00a0€', 40, 5),
    does: 'paga {}',
    compare: {
      less: 'paga menos que {b}',
      more: 'paga más que {b}',
      lessBy: 'paga exactamente {gap} menos que {b}',
      moreBy: 'paga exactamente {gap} más que {b}',
      least: 'paga el precio más bajo',
      most: 'paga el precio más alto',
      between: 'paga un precio entre el de {b} y el de {c}, en cualquier orden',
      apart: 'entre lo que pagan {a} y {b} hay exactamente {gap} de diferencia',
      unit: ['{}\u00a0€', '{}\u00a0€'],
    },
  },
  categories: [
    listed('Nombre', 'Iván, Julia, Kenji, Laura, Mateo, Nina, Óscar, Paula', 'es {}', '{}'),
    listed(
      'Compra',
      'la lámpara, el reloj, la radio, el jarrón, la cámara, el globo, la silla, la guitarra',
      'compra {}',
    ),
    AGE,
    listed('Bolsa', COLOURS, 'lleva la bolsa {}', 'la persona de la bolsa {}'),
    listed(
      'Merienda',
      'palomitas, pizza, nachos, churros, sushi, uvas, cacahuetes, queso',
      'come {}',
    ),
    listed('Transporte', 'autobús, tranvía, bici, taxi, tren, barco, moto, furgoneta', 'va en {}'),
    listed(
      'Ciudad',
      'Lima, Oslo, El Cairo, Roma, Dublín, Quito, Tokio, Recife',
      'es de {}',
      'la persona de {}',
    ),
    listed(
      'Colección',
      'sellos, monedas, mapas, conchas, cómics, muñecas, botones, fósiles',
      'colecciona {}',
    ),
  ],
};

const space: Topic = {
  title: 'Misión espacial',
  story: '{count} astronautas salen al espacio, uno cada año.',
  order: {
    name: 'Año',
    ...counted('{}', 2071, 1),
    does: 'despega en {}',
    compare: {
      less: 'despega antes que {b}',
      more: 'despega después que {b}',
      lessBy: 'despega exactamente {gap} antes que {b}',
      moreBy: 'despega exactamente {gap} después que {b}',
      least: 'despega en primer lugar',
      most: 'despega en último lugar',
      between: 'despega en algún momento entre {b} y {c}, en cualquier orden',
      apart: '{a} y {b} despegan con exactamente {gap} de diferencia',
      unit: ['{} año', '{} años'],
    },
  },
  categories: [
    listed('Nombre', 'Rita, Samir, Tina, Ugo, Vera, Wanda, Yuri, Zeca', 'es {}', '{}'),
    listed(
      'Destino',
      'Marte, Venus, Júpiter, Saturno, Neptuno, Plutón, Titán, Ceres',
      'viaja a {}',
    ),
    listed('Escafandra', COLOURS, 'usa la escafandra {}', 'la persona de la escafandra {}'),
    listed(
      'Mascota',
      'la cebra, el gato, el perro, el zorro, el pájaro, el conejo, el caracol, la tortuga',
      'lleva {}',
    ),
    listed(
      'Nave',
      'Cometa, Halcón, Aurora, Cenit, Fénix, Nómada, Orión, Púlsar',
      'pilota la nave {}',
    ),
    listed(
      'Carga',
      'semillas, robots, libros, hielo, herramientas, espejos, combustible, tiendas',
      'transporta {}',
    ),
    listed(
      'Estudio',
      'cráteres, lava, polvo, tormentas, cuevas, rocas, gases, nubes',
      'estudia {}',
    ),
    listed('Juego', 'ajedrez, póquer, parchís, bingo, dominó, sudoku, tenis, golf', 'juega al {}'),
  ],
};

export const SPANISH_TOPICS: Readonly<Record<TopicName, Topic>> = {
  street,
  mystery,
  market,
  space,
};
