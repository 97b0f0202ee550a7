// Tells what a list is about from its name and values, in any of the built-in languages. The facts
// of a composed puzzle depend on this, and so not on the language in which they are worded.
import { range } from '../../core/shared/range.js';
import type { Category } from '../../core/zebra/puzzle.js';
import type { Setting } from '../zebra/voice.js';

/** The last word of an English or German name says what it is, and the first in the others. */
const THINGS = {
  surname: 'surname|last name|sobrenome|apellido|nachname',
  name: 'name|person|people|who|friend|guest|suspect|child(ren)?|kid|girl|boy|cousin|neighbou?r|pupil|student|player|nome|pessoa|amig[oa]|convidad[oa]|criança|nombre|persona|invitad[oa]|niñ[oa]|vorname|freund|gast|gäste|kind(er)?',
  pet: 'pet|animal|animais|bicho|mascote|mascota|(haus)?tier',
  drink: 'drink|beverage|bebida|getränk',
  food: 'food|dish|meal|snack|lunch|dinner|breakfast|dessert|fruit|comida|prato|lanche|sobremesa|fruta|plato|postre|essen|gericht|speise|obst|nachtisch',
  job: 'job|profession|occupation|role|profissão|profesión|oficio|beruf',
  instrument: 'instrumento?',
  colour: 'colou?r|cor|farbe',
  liking:
    'sport|game|hobby|hobbies|pastime|music|genre|subject|flavou?r|esporte|jogo|passatempo|música|matéria|sabor|deporte|juego|afición|asignatura|sportart|spiel|musik|fach',
  clothing:
    'hat|cap|shirt|coat|jacket|scarf|dress|jumper|sweater|costume|outfit|clothes|chapéu|camisa|camiseta|casaco|roupa|fantasia|sombrero|abrigo|ropa|disfraz|hut|mütze|hemd|mantel|schal|kleidung|kostüm',
  nationality: 'nationality|nacionalidade?|nationalität',
  origin: 'city|town|hometown|country|cidade|país|ciudad|stadt|land',
  destination: 'destination|destino|(reise)?ziel',
  place: 'room|place|location|sala|cômodo|lugar|local|habitación|raum|zimmer|ort',
} as const;

const ORDERS = {
  age: 'age|idade|edad|alter',
  price: 'price|cost|bill|fee|fare|preço|custo|precio|preis|kosten',
  height: 'height|altura|estatura|größe',
  weight: 'weight|peso|gewicht',
  score: 'score|pontuação|puntuación|punktzahl',
  floor: 'floor|storey|andar|piso|planta|etage|stock(werk)?',
  rank: 'rank(ing)?|place|placing|finish|colocação|classificação|puesto|rang',
  numbered:
    'house|seat|chair|position|room|table|desk|lane|locker|door|casa|assento|cadeira|lugar|posição|mesa|asiento|silla|posición|haus|platz|sitz|tisch|zimmer',
  year: 'year|ano|año|jahr',
  time: 'time|hour|hora|horário|(uhr)?zeit',
  month: 'month|mês|mes|monat',
  day: '(week|birth)?day|date|dia|data|día|fecha|(wochen|geburts)?tag|datum',
} as const;

/** A `thing` is any other list. A `count` is of what the list's name says, and an `amount` is its size. */
export type ThingSubject = keyof typeof THINGS | 'thing';
export type OrderSubject = keyof typeof ORDERS | 'count' | 'amount';

/** An author's list, as far as its name and values tell what it is. */
export type KnownList = Category & {
  /** The name without its brackets, and what stands in them: a verb or a unit. */
  readonly noun: string;
  readonly note?: string;
} & (
    | { readonly isOrder: false; readonly subject: ThingSubject }
    | { readonly isOrder: true; readonly subject: OrderSubject; readonly step?: Step }
  );

/** What a difference of amounts is counted in: a span of time, or the words around a value's number. */
export type Step =
  | { readonly minutes: number }
  | { readonly unit: 'day' | 'month' | 'year' }
  | { readonly before: string; readonly after: string };

const BARE: Step = { before: '', after: '' };
const SUMMED: readonly OrderSubject[] = ['age', 'price', 'weight', 'score', 'count', 'amount'];
const NUMBER = /^(\p{Lu}{0,2}\p{Sc} ?|)(\d+(?:[.,]\d+)*)(\D*)$/u;
const CLOCK = /^(\d\d?)(?:[:h.](\d\d)|(?= ?(?:[ap]\.?m|h\b|uhr|o['’]clock)))/i;
const PLURAL = /([^su]s|en|punkte|tore|bücher)$/i;
const ORDINAL = /^(\d+(st|nd|rd|th|\.?[ºª°]|\.)|first|second|third)$/i;

/** `notes` are the verbs that a text declares, which the names of its lists no longer show. */
export function knownLists(
  setting: Setting,
  notes: readonly (string | undefined)[] = [],
): KnownList[] {
  const street = hasHouses(setting);
  const lists = setting.categories.map((category, at): KnownList => {
    const [, noun = category.name, note = notes[at]] =
      /^(.+?) ?\(([^()]+)\)$/.exec(category.name) ?? [];
    const list = { ...category, noun: noun.replace(/[{}()|[\]]/g, ''), note };
    const isNumbers = category.values.every((value) => /^\d+$/.test(value));
    const order = (category.amounts || isNumbers) && orderOf(list, street && at === 0);
    return order
      ? { ...list, isOrder: true, ...order }
      : { ...list, isOrder: false, subject: subjectIn(THINGS, list.noun) ?? 'thing' };
  });
  // "Knight: Arthur, Gawain" names the people, unless another list does.
  const named = lists.some(({ subject }) => subject === 'name')
    ? lists.findIndex(({ subject }) => subject === 'name')
    : lists.findIndex(
        ({ subject, values, note, amounts }, at) =>
          at === (street ? 1 : 0) &&
          subject === 'thing' &&
          !note &&
          !amounts &&
          values.every((value) => /^\p{Lu}/u.test(value)),
      );
  return lists.map((list, at) =>
    list.isOrder || (at !== named && list.subject !== 'name')
      ? list
      : { ...list, subject: at === named ? 'name' : 'thing' },
  );
}

/** A row of seats or floors is drawn as a street too, but nobody lives next door in it. */
export function hasHouses({ street = false, categories: [{ name, ring }] }: Setting): boolean {
  return street && !ring && /^(house|home|casa|h[aä]us)/i.test(name);
}

/** Whether a list's name says that it holds people, and not ships or teams. */
export function namesPeople({ noun }: KnownList): boolean {
  return subjectIn(THINGS, noun) === 'name';
}

export function isMeasured(list: KnownList): boolean {
  return list.isOrder && !!list.step && !list.ring;
}

export function isSummed(list: KnownList): boolean {
  return list.isOrder && isMeasured(list) && SUMMED.includes(list.subject);
}

function subjectIn<Subject extends string>(
  table: Readonly<Record<Subject, string>>,
  noun: string,
): Subject | undefined {
  const subjects = Object.keys(table) as Subject[];
  const find = (pattern: (words: string) => string): Subject | undefined =>
    subjects.find((each) => new RegExp(pattern(`(${table[each]})(e?s|e?n|e)?`), 'iu').test(noun));
  return (
    find((words) => `^(.* |lieblings)?${words}$`) ??
    find((words) => `^${words} (d[eoa]l? |favorit|preferid)`)
  );
}

function orderOf(
  { noun, values, amounts }: Category & { noun: string },
  isStreet = false,
): { subject: OrderSubject; step?: Step } | undefined {
  /** The amounts may be any rising numbers, so a difference is only said if the values bear it out. */
  const agrees = (shown: readonly number[], scale = 1, cycle = Infinity): boolean =>
    !!amounts &&
    shown.every(
      (each, at) => Math.abs(each - shown[0] - scale * (amounts[at] - amounts[0])) % cycle < 1e-9,
    );
  if (values.every((value) => CLOCK.test(value) || /^(noon|midday|midnight)$/i.test(value))) {
    const shown = values.map((value) => {
      const [, hours = '12', minutes = '0'] = CLOCK.exec(value) ?? [];
      return 60 * Number(hours) + Number(minutes);
    });
    const minutes = [1, 60].find((scale) => agrees(shown, scale, 720));
    if (minutes || !/\./.test(values.join()))
      return { subject: 'time', step: minutes ? { minutes } : undefined };
  }
  for (const [unit, cycle] of [
    ['month', 12],
    ['day', 7],
  ] as const) {
    const shown = values.map((value) => placeInCalendar(value, unit));
    if (!shown.includes(-1))
      return { subject: unit, step: agrees(shown, 1, cycle) ? { unit } : undefined };
  }

  const named = isStreet ? 'numbered' : subjectIn(ORDERS, noun);
  if (named !== 'floor' && named !== 'day' && values.every((value) => ORDINAL.test(value)))
    return {
      subject: 'rank',
      step: agrees(values.map((value) => parseInt(value))) ? BARE : undefined,
    };
  const parts = values.map((value) => NUMBER.exec(value) ?? []);
  const [, before = '', , after = ''] = parts[parts.length - 1];
  const numbers = parts.map(([, , digits = '?']) =>
    Number(digits.replace(/[.,](?=\d{3}\b)/g, '').replace(',', '.')),
  );
  const isNumeric = !numbers.some(Number.isNaN);
  const isSaid = isNumeric && agrees(numbers) && numbers[0] === amounts?.[0];
  const subject =
    named ??
    (/\p{Sc}/u.test(before + after) ? 'price' : PLURAL.test(noun) && !after ? 'count' : 'amount');
  if (!isNumeric)
    return named && /^(day|month|time|floor|rank)$/.test(named) ? { subject } : undefined;
  if (!isSaid || /^(day|month|time)$/.test(subject)) return { subject };
  if (subject === 'numbered')
    return { subject, step: isStreet && isRun(numbers) ? { before, after } : undefined };
  return { subject, step: subject === 'year' ? { unit: 'year' } : { before, after } };
}

function isRun(numbers: readonly number[]): boolean {
  return numbers.every((number, at) => number === numbers[0] + at);
}

let calendar: Record<'month' | 'day', string[][]> | undefined;

/** Which month or day of the week a value is, in any built-in language, or -1. */
function placeInCalendar(value: string, unit: 'month' | 'day'): number {
  const namesOf = (options: Intl.DateTimeFormatOptions, dates: number[]): string[][] =>
    ['en', 'pt', 'es', 'de'].map((lang) => {
      const format = new Intl.DateTimeFormat(lang, { ...options, timeZone: 'UTC' });
      return dates.map((date) => format.format(date).toLowerCase());
    });
  calendar ??= {
    month: namesOf(
      { month: 'long' },
      range(12).map((month) => Date.UTC(2024, month)),
    ),
    day: namesOf(
      { weekday: 'long' },
      range(7).map((day) => Date.UTC(2024, 0, day + 1)),
    ),
  };
  const word = value.toLowerCase();
  const isIt = (name: string): boolean =>
    [name, name.split('-')[0], name.slice(0, 3)].includes(word);
  return Math.max(...calendar[unit].map((names) => names.findIndex(isIt)));
}
