import { counted, listed } from '../topics/listing.js';
import type { Topic, TopicCategory, TopicName } from '../topics/topic.js';

// Where people have names, no phrase has an adjective that would have to agree with them.

/** They agree with casa, sacola and roupa. */
const COLOURS = 'vermelha, laranja, amarela, verde, azul, roxa, rosa, branca';

const AGE = {
  name: 'Idade',
  ...counted('{}', 21, 2),
  who: 'a pessoa de {} anos',
  does: 'tem {} anos',
  compare: {
    less: 'é mais jovem que {b}',
    more: 'tem mais idade que {b}',
    lessBy: 'tem exatamente {gap} a menos que {b}',
    moreBy: 'tem exatamente {gap} a mais que {b}',
    least: 'é a pessoa mais jovem',
    most: 'é a pessoa mais velha',
    between: 'tem uma idade entre a de {b} e a de {c}, em qualquer ordem',
    unit: ['{} ano', '{} anos'],
  },
} as const;

/** The neighbours have no names, so all of them take the masculine. */
const NEIGHBOURS_AGE: TopicCategory = {
  ...AGE,
  who: 'o vizinho de {} anos',
  compare: {
    ...AGE.compare,
    more: 'é mais velho que {b}',
    least: 'é o mais jovem',
    most: 'é o mais velho',
  },
};

const street: Topic = {
  title: 'A Rua da Zebra',
  story: '{count} vizinhos moram em uma fileira de casas, numeradas da esquerda para a direita.',
  categories: [
    {
      ...listed('Cor', COLOURS, 'mora na casa {}', 'o morador da casa {}'),
      house: 'a casa {}',
    },
    listed(
      'Animal',
      'a zebra, o gato, o cachorro, a raposa, o cavalo, o coelho, o caracol, a tartaruga',
      'tem {}',
      'o dono de {}',
    ),
    listed('Bebida', 'chá, café, leite, suco, água, chocolate, guaraná, limonada', 'bebe {}'),
    listed(
      'Profissão',
      'médico, professor, chef, piloto, pintor, agricultor, juiz, ator',
      'é o {}',
      'o {}',
    ),
    listed(
      'Esporte',
      'tênis, golfe, rúgbi, hóquei, futebol, squash, beisebol, polo',
      'joga {}',
      'o jogador de {}',
    ),
    NEIGHBOURS_AGE,
    listed(
      'Flor',
      'cravos, tulipas, lírios, margaridas, orquídeas, papoulas, dálias, girassóis',
      'cultiva {}',
    ),
    listed(
      'Música',
      'jazz, rock, samba, ópera, reggae, forró, funk, tango',
      'ouve {}',
      'o fã de {}',
    ),
  ],
};

const mystery: Topic = {
  title: 'O Mistério da Mansão',
  story: '{count} suspeitos chegam à mansão, um de cada vez, e à meia-noite a prataria some.',
  question: 'A pessoa que levou a prataria {does}: quem é?',
  ending: '{who} {does} e, portanto, levou a prataria!',
  order: {
    name: 'Horário',
    ...counted('9:{}', 10, 5),
    does: 'chega às {}',
    compare: {
      less: 'chega mais cedo que {b}',
      more: 'chega mais tarde que {b}',
      lessBy: 'chega exatamente {gap} antes de {b}',
      moreBy: 'chega exatamente {gap} depois de {b}',
      least: 'chega primeiro',
      most: 'chega por último',
      between: 'chega em algum momento entre {b} e {c}, em qualquer ordem',
      apart: '{a} e {b} chegam com exatamente {gap} de diferença',
      unit: ['{} minuto', '{} minutos'],
    },
  },
  categories: [
    listed('Nome', 'Alice, Boris, Clara, Dante, Elsa, Félix, Greta, Hugo', 'é {}', '{}'),
    listed(
      'Cômodo',
      'a biblioteca, a cozinha, o sótão, o porão, a galeria, o escritório, a garagem, a torre',
      'se esconde em {}',
    ),
    listed(
      'Objeto',
      'a chave, a lanterna, a pena, o sino, a bússola, o diário, a tesoura, a sombrinha',
      'carrega {}',
    ),
    listed(
      'Disfarce',
      'capa, peruca, máscara, chapéu, cachecol, barba, véu, monóculo',
      'usa {}',
      'a pessoa de {}',
    ),
    {
      name: 'Altura',
      ...counted('{} cm', 155, 5),
      does: 'mede {}',
      compare: {
        less: 'mede menos que {b}',
        more: 'mede mais que {b}',
        lessBy: 'mede exatamente {gap} a menos que {b}',
        moreBy: 'mede exatamente {gap} a mais que {b}',
        least: 'é a pessoa mais baixa',
        most: 'é a pessoa mais alta',
        between: 'tem uma altura entre a de {b} e a de {c}, em qualquer ordem',
        unit: ['{} cm', '{} cm'],
      },
    },
    listed(
      'Joia',
      'o rubi, a esmeralda, a pérola, a opala, o topázio, o diamante, o jade, a safira',
      'quer {}',
    ),
    listed(
      'Motivo',
      'ganância, inveja, orgulho, medo, amor, vingança, despeito, tédio',
      'age por {}',
    ),
    listed('Doce', 'bolo, torta, pudim, gelatina, cocada, musse, sorvete, pavê', 'come {}'),
  ],
};

const market: Topic = {
  title: 'A Feira de Antiguidades',
  story: '{count} pessoas vão à feira, e cada uma faz uma compra.',
  order: {
    name: 'Preço',
    ...counted('R$ {}', 40, 5),
    does: 'paga {}',
    compare: {
      less: 'paga menos que {b}',
      more: 'paga mais que {b}',
      lessBy: 'paga exatamente {gap} a menos que {b}',
      moreBy: 'paga exatamente {gap} a mais que {b}',
      least: 'paga o menor preço',
      most: 'paga o maior preço',
      between: 'paga um preço entre o de {b} e o de {c}, em qualquer ordem',
      apart: '{a} e {b} pagam preços com exatamente {gap} de diferença',
      unit: ['R$ {}', 'R$ {}'],
    },
  },
  categories: [
    listed('Nome', 'Ivan, Júlia, Kenji, Laura, Mateus, Nina, Oscar, Paula', 'é {}', '{}'),
    listed(
      'Compra',
      'o abajur, o relógio, o rádio, o vaso, a câmera, o globo, a poltrona, o violão',
      'compra {}',
    ),
    AGE,
    listed('Sacola', COLOURS, 'carrega a sacola {}', 'a pessoa da sacola {}'),
    listed('Lanche', 'pipoca, pizza, pastel, churros, sushi, uvas, amendoim, queijo', 'come {}'),
    listed('Transporte', 'ônibus, bonde, bicicleta, táxi, trem, balsa, moto, van', 'vai de {}'),
    listed(
      'Cidade',
      'Lima, Oslo, o Cairo, Roma, Dublin, Quito, Tóquio, o Recife',
      'é de {}',
      'a pessoa de {}',
    ),
    listed(
      'Coleção',
      'selos, moedas, mapas, conchas, gibis, bonecas, botões, fósseis',
      'coleciona {}',
    ),
  ],
};

const space: Topic = {
  title: 'Missão Espacial',
  story: '{count} astronautas partem para o espaço, um a cada ano.',
  order: {
    name: 'Ano',
    ...counted('{}', 2071, 1),
    does: 'decola em {}',
    compare: {
      less: 'decola mais cedo que {b}',
      more: 'decola mais tarde que {b}',
      lessBy: 'decola exatamente {gap} antes de {b}',
      moreBy: 'decola exatamente {gap} depois de {b}',
      least: 'decola primeiro',
      most: 'decola por último',
      between: 'decola em algum momento entre {b} e {c}, em qualquer ordem',
      apart: '{a} e {b} decolam com exatamente {gap} de diferença',
      unit: ['{} ano', '{} anos'],
    },
  },
  categories: [
    listed('Nome', 'Rita, Samir, Tina, Ugo, Vera, Wanda, Yuri, Zeca', 'é {}', '{}'),
    listed(
      'Destino',
      'Marte, Vênus, Júpiter, Saturno, Netuno, Plutão, Titã, Ceres',
      'viaja para {}',
    ),
    listed('Roupa', COLOURS, 'veste a roupa {}', 'a pessoa de roupa {}'),
    listed(
      'Mascote',
      'a zebra, o gato, o cachorro, a raposa, o pássaro, o coelho, o caracol, a tartaruga',
      'leva {}',
    ),
    listed(
      'Nave',
      'Cometa, Falcão, Aurora, Zênite, Fênix, Nômade, Órion, Pulsar',
      'comanda a nave {}',
    ),
    listed(
      'Carga',
      'sementes, robôs, livros, gelo, antenas, espelhos, baterias, barracas',
      'transporta {}',
    ),
    listed(
      'Pesquisa',
      'crateras, lava, poeira, ventos, cavernas, rochas, gases, nuvens',
      'estuda {}',
    ),
    listed('Jogo', 'xadrez, pôquer, dardos, bingo, dominó, sudoku, tênis, golfe', 'joga {}'),
  ],
};

export const PORTUGUESE_TOPICS: Readonly<Record<TopicName, Topic>> = {
  street,
  mystery,
  market,
  space,
};
