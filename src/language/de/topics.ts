import { counted, listed } from '../topics/listing.js';
import type { Topic, TopicCategory, TopicName } from '../topics/topic.js';

// The marks in square brackets are explained in grammar.ts.

/** Every phrase has its colour in the dative. */
function coloured(name: string, does: string, who: string): TopicCategory {
  return {
    ...listed(name, 'rot, orange, gelb, grün, blau, lila, rosa, weiß', does, who),
    forms: 'roten orangefarbenen gelben grünen blauen lila rosa weißen'.split(' '),
  };
}

/** Things with their articles, which a person has, buys or carries. */
function owned(name: string, list: string, verb: string): TopicCategory {
  return listed(name, list, `${verb} [akk] {}`, 'die Person mit [dat] {}');
}

const AGE: TopicCategory = {
  name: 'Alter',
  ...counted('{}', 21, 2),
  who: 'die Person, die {} Jahre alt ist,',
  does: 'ist {} Jahre alt',
  compare: {
    less: 'ist jünger als {b}',
    more: 'ist älter als {b}',
    lessBy: 'ist genau {gap} jünger als {b}',
    moreBy: 'ist genau {gap} älter als {b}',
    least: 'ist am jüngsten',
    most: 'ist am ältesten',
    between: 'liegt im Alter zwischen [dat] {b} und [dat] {c}, egal in welcher Reihenfolge',
    apart: '{a} und {b} liegen im Alter genau {gap} auseinander',
    unit: ['{} Jahr', '{} Jahre'],
  },
};

const street: Topic = {
  title: 'Die Zebrastraße',
  story: '{count} Nachbarn wohnen in einer Häuserreihe, von links nach rechts nummeriert.',
  categories: [
    { ...coloured('Farbe', 'wohnt im {} Haus', 'die Person im {} Haus'), house: 'das {} Haus' },
    owned(
      'Tier',
      'das Zebra, die Katze, der Hund, der Fuchs, das Pferd, das Kaninchen, die Schnecke, die Schildkröte',
      'hat',
    ),
    owned(
      'Getränk',
      'der Tee, der Kaffee, die Milch, der Saft, das Wasser, der Kakao, die Cola, die Limonade',
      'trinkt',
    ),
    listed(
      'Beruf',
      'die Ärztin, der Lehrer, der Koch, die Pilotin, die Malerin, der Landwirt, die Richterin, der Sänger',
      'ist {}',
      '{}',
    ),
    listed('Sport', 'Tennis, Golf, Rugby, Hockey, Fußball, Squash, Baseball, Polo', 'spielt {}'),
    AGE,
    listed(
      'Blume',
      'Rosen, Tulpen, Lilien, Margeriten, Orchideen, Mohnblumen, Dahlien, Nelken',
      'züchtet [pl] {}',
      'die Person mit den {}',
    ),
    listed(
      'Musik',
      'Jazz, Rock, Samba, Klassik, Reggae, Folk, Funk, Tango',
      'schwärmt für {}',
      'der {}-Fan',
    ),
  ],
};

const mystery: Topic = {
  title: 'Das Geheimnis der Villa',
  story:
    '{count} Verdächtige kommen nacheinander in die Villa, und um Mitternacht ist das Silber weg.',
  question: 'Wer das Silber gestohlen hat, {does}. Wer ist es?',
  ending: '{who} {does} und hat also das Silber gestohlen!',
  order: {
    name: 'Uhrzeit',
    ...counted('9:{}', 10, 5),
    does: 'kommt um {} Uhr',
    compare: {
      less: 'kommt früher als {b}',
      more: 'kommt später als {b}',
      lessBy: 'kommt genau {gap} früher als {b}',
      moreBy: 'kommt genau {gap} später als {b}',
      least: 'kommt zuerst',
      most: 'kommt zuletzt',
      between: 'kommt irgendwann zwischen [dat] {b} und [dat] {c}, egal in welcher Reihenfolge',
      apart: '{a} und {b} kommen mit genau {gap} Abstand',
      unit: ['{} Minute', '{} Minuten'],
    },
  },
  categories: [
    listed('Name', 'Alice, Boris, Clara, Dante, Elsa, Felix, Greta, Hugo', 'ist {}', '{}'),
    listed(
      'Raum',
      'die Bibliothek, die Küche, die Mansarde, der Keller, die Galerie, das Büro, die Garage, der Turm',
      'versteckt sich in [dat] {}',
      'die Person in [dat] {}',
    ),
    owned(
      'Gegenstand',
      'der Schlüssel, die Lampe, die Feder, die Glocke, der Kompass, das Tagebuch, die Schere, der Schirm',
      'hat',
    ),
    owned(
      'Verkleidung',
      'der Umhang, die Perücke, die Maske, der Hut, der Schal, der Bart, der Schleier, das Monokel',
      'trägt',
    ),
    {
      name: 'Größe',
      ...counted('{} cm', 155, 5),
      who: 'die Person, die {} groß ist,',
      does: 'ist {} groß',
      compare: {
        less: 'ist kleiner als {b}',
        more: 'ist größer als {b}',
        lessBy: 'ist genau {gap} kleiner als {b}',
        moreBy: 'ist genau {gap} größer als {b}',
        least: 'ist am kleinsten',
        most: 'ist am größten',
        between: 'liegt in der Größe zwischen [dat] {b} und [dat] {c}, egal in welcher Reihenfolge',
        apart: '{a} und {b} liegen in der Größe genau {gap} auseinander',
        unit: ['{} cm', '{} cm'],
      },
    },
    listed(
      'Juwel',
      'der Rubin, der Smaragd, die Perle, der Opal, der Topas, der Diamant, die Jade, der Saphir',
      'will [akk] {}',
    ),
    listed('Motiv', 'Gier, Neid, Stolz, Angst, Liebe, Rache, Trotz, Langeweile', 'handelt aus {}'),
    owned(
      'Nachtisch',
      'der Kuchen, die Torte, der Pudding, die Grütze, das Konfekt, die Mousse, das Sorbet, die Waffel',
      'isst',
    ),
  ],
};

const market: Topic = {
  title: 'Der Flohmarkt',
  story: '{count} Leute machen auf dem Flohmarkt je ein Schnäppchen.',
  order: {
    name: 'Preis',
    ...counted('{}\u00a0€', 40, 5),
    does: 'zahlt {}',
    compare: {
      less: 'zahlt weniger als {b}',
      more: 'zahlt mehr als {b}',
      lessBy: 'zahlt genau {gap} weniger als {b}',
      moreBy: 'zahlt genau {gap} mehr als {b}',
      least: 'zahlt am wenigsten',
      most: 'zahlt am meisten',
      between: 'liegt beim Preis zwischen [dat] {b} und [dat] {c}, egal in welcher Reihenfolge',
      apart: '{a} und {b} liegen beim Preis genau {gap} auseinander',
      unit: ['{}\u00a0€', '{}\u00a0€'],
    },
  },
  categories: [
    listed('Name', 'Ivan, Julia, Kenji, Laura, Mateo, Nina, Oskar, Paula', 'ist {}', '{}'),
    owned(
      'Fund',
      'die Lampe, die Uhr, das Radio, die Vase, die Kamera, der Globus, der Stuhl, die Gitarre',
      'kauft',
    ),
    AGE,
    coloured('Tasche', 'kommt mit der {} Tasche', 'die Person mit der {} Tasche'),
    listed(
      'Imbiss',
      'das Popcorn, die Pizza, die Brezel, der Crêpe, das Sushi, der Apfel, die Bratwurst, der Käse',
      'isst [akk] {}',
      'die Person mit [dat] {}',
    ),
    listed(
      'Fahrzeug',
      'der Bus, die Tram, das Fahrrad, das Taxi, der Zug, die Fähre, der Roller, der Kombi',
      'nimmt [akk] {}',
    ),
    listed(
      'Stadt',
      'Lima, Oslo, Kairo, Rom, Dublin, Quito, Tokio, Recife',
      'kommt aus {}',
      'die Person aus {}',
    ),
    listed(
      'Sammlung',
      'Briefmarken, Münzen, Karten, Muscheln, Comics, Puppen, Knöpfe, Fossilien',
      'sammelt [pl] {}',
    ),
  ],
};

const space: Topic = {
  title: 'Mission Weltall',
  story: '{count} Raumfahrer starten ins All, jedes Jahr einer.',
  order: {
    name: 'Jahr',
    ...counted('{}', 2071, 1),
    does: 'startet {}',
    compare: {
      less: 'startet früher als {b}',
      more: 'startet später als {b}',
      lessBy: 'startet genau {gap} früher als {b}',
      moreBy: 'startet genau {gap} später als {b}',
      least: 'startet zuerst',
      most: 'startet zuletzt',
      between: 'startet irgendwann zwischen [dat] {b} und [dat] {c}, egal in welcher Reihenfolge',
      apart: '{a} und {b} liegen beim Start genau {gap} auseinander',
      unit: ['{} Jahr', '{} Jahre'],
    },
  },
  categories: [
    listed('Name', 'Rita, Samir, Tina, Ugo, Vera, Wanda, Yuri, Zeca', 'ist {}', '{}'),
    listed(
      'Ziel',
      'der Mars, die Venus, der Jupiter, der Saturn, der Neptun, der Pluto, der Titan, die Ceres',
      'besucht [akk] {}',
    ),
    coloured('Anzug', 'fliegt im {} Anzug', 'die Person im {} Anzug'),
    owned(
      'Tier',
      'das Zebra, die Katze, der Hund, der Fuchs, der Vogel, das Kaninchen, die Schnecke, die Schildkröte',
      'hat',
    ),
    listed(
      'Schiff',
      'Komet, Falke, Aurora, Zenit, Phönix, Nomade, Orion, Pulsar',
      'steuert die {}',
      'die Person auf der {}',
    ),
    listed(
      'Fracht',
      'Samen, Roboter, Bücher, Eisblöcke, Werkzeuge, Spiegel, Batterien, Zelte',
      'transportiert [pl] {}',
    ),
    listed(
      'Thema',
      'Krater, Vulkane, Dünen, Stürme, Höhlen, Felsen, Gase, Wolken',
      'erforscht [pl] {}',
    ),
    listed('Spiel', 'Schach, Poker, Darts, Bingo, Domino, Sudoku, Tennis, Golf', 'spielt {}'),
  ],
};

export const GERMAN_TOPICS: Readonly<Record<TopicName, Topic>> = { street, mystery, market, space };
