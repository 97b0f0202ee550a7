// The pictures beside the values of a list: `fox (🦊)`, `fox (fox.png)`, or an image in Markdown or HTML.
import { isImage, isPicture } from '../../../core/zebra/pictures.js';
import type { Category } from '../../../core/zebra/puzzle.js';
import { MASK, maskMarkup, withoutHtml } from '../text/markup.js';
import { linesOf } from '../text/passages.js';
import { findLists } from './list-lines.js';
import { isList } from './typed-list.js';
import { readLists } from './value-lists.js';

interface WrittenPicture {
  readonly start: number;
  readonly end: number;
  readonly picture: string;
  /** An image's alternative text, where no name stands beside it. It is then the name. */
  readonly ownName: string;
}

export interface PicturesTaken {
  /** The text with the pictures of its values masked. Every other character keeps its offset. */
  readonly source: string;
  withPictures(categories: readonly Category[]): readonly Category[];
}

const MARKDOWN = /!\[(?<alt>[^[\]\n]{0,200})\]\((?<address>[^()\s]+)(?: "[^"\n]{0,200}")?\)/;
const TAG = /\((?<inBrackets><img\s[^<>]*>)\)|(?<tag><img\s[^<>]*>)/;
/** A blog may have made a link of an address. */
const BRACKETED = /\((?:<a\s[^<>]*>)?(?<bare>[^()<>\s]+)(?:<\/a>)?\)/;
const WRITTEN = new RegExp([MARKDOWN, TAG, BRACKETED].map(({ source }) => source).join('|'), 'gi');
/** Other words in brackets are other names of the value. */
const BARE_PICTURE = /^https?:\/\/|\.(png|jpe?g|gif|webp|avif|svg)$|^[^./]+$/i;
const SEPARATOR = /[,;:|\t\n\ue001-\ue007]/;
/** How far from its picture a name is looked for, with the markup between them. */
const REACH = 400;

export function takePictures(source: string): PicturesTaken {
  const written = [...source.matchAll(WRITTEN)].flatMap(pictureIn);
  if (written.length === 0) return { source, withPictures: (categories) => categories };
  const plain = maskMarkup(masked(source, written, () => ''));
  const namesOf = new Map(written.map((each) => [each, namesBeside(plain, each)]));
  const nameLeft = (each: WrittenPicture): string => (namesOf.get(each)?.[0] ? '' : each.ownName);

  // A picture in the story or a clue stays as it is, so the lists are read once to tell which is which.
  const typed = findLists(linesOf(masked(source, written, nameLeft))).filter(isList);
  const values = typed.length > 0 ? readLists(typed, '').lists.flatMap((list) => list.values) : [];
  const pictured = new Map<string, WrittenPicture[]>(values.map((value) => [value, []]));
  const taken = written.filter((each) => {
    const name = [...(namesOf.get(each) ?? []), nameLeft(each)].find((one) => pictured.has(one));
    const own = pictured.get(name ?? '');
    return own && own.length < values.filter((value) => value === name).length && own.push(each);
  });
  return {
    source: masked(source, taken, nameLeft),
    withPictures(categories) {
      // A name that stands in two lists has its pictures in their order.
      const unused = new Map([...pictured].map(([value, own]) => [value, [...own]]));
      return categories.map((category) => {
        const pictures = category.values.map((value) => unused.get(value)?.shift()?.picture ?? '');
        return pictures.some(Boolean) ? { ...category, pictures } : category;
      });
    },
  };
}

/** A value with its picture, as `takePictures` reads it. */
export function withPicture(value: string, picture = ''): string {
  if (!picture) return value;
  if (!isImage(picture)) return `${value} (${picture})`;
  const address = picture.replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29'));
  return `${value} ![](${address.replace(/\s/g, encodeURIComponent)})`;
}

function pictureIn({ 0: whole, index: start, groups = {} }: RegExpExecArray): WrittenPicture[] {
  const { alt, address, inBrackets, tag = inBrackets, bare } = groups;
  const attribute = (name: string): string =>
    new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|([^\\s>]*))`, 'i').exec(tag)?.slice(1).join('') ??
    '';
  // WordPress swaps an emoji for an image of it. Only in brackets was that a picture.
  const isEmoji = tag && /\bemoji\b|wp-smiley/.test(attribute('class'));
  if (isEmoji && !inBrackets) return [];
  const picture = withoutHtml(address ?? bare ?? attribute(isEmoji ? 'alt' : 'src'));
  if (!picture || !isPicture(picture) || (bare && !BARE_PICTURE.test(picture))) return [];
  const ownName = alt ?? (tag && !isEmoji ? withoutHtml(attribute('alt')) : '');
  return [{ start, end: start + whole.length, picture, ownName }];
}

/** The item of a list in which a picture stands: whole, and as one side of a closing "and". */
function namesBeside(plain: string, { start, end }: WrittenPicture): string[] {
  const before =
    plain
      .slice(Math.max(0, start - REACH), start)
      .split(SEPARATOR)
      .at(-1) ?? '';
  const [after] = plain.slice(end, end + REACH).split(SEPARATOR);
  const and = /(?:^|\s)(?:and|or|&)\s/;
  return [before + after, `${before.split(and).at(-1)}${after.split(and)[0]}`].map((item) =>
    item
      .replaceAll(MASK.nothing, '')
      .replace(/\([^()]*\)|^\s*[-*•+]\s|\.\s*$/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

function masked(
  source: string,
  pictures: readonly WrittenPicture[],
  textOf: (picture: WrittenPicture) => string,
): string {
  let result = '';
  for (const each of pictures) {
    const mask = textOf(each).padEnd(each.end - each.start, MASK.nothing);
    result += source.slice(result.length, each.start) + mask;
  }
  return result + source.slice(result.length);
}
