import { bareTag, type Publication } from '../../authoring/editor/snippets.js';

/** Markup for the saved file. It comes as a script, since a page on disk cannot fetch. */
export function loadMarkup(address: string): Promise<string | undefined> {
  const script = document.createElement('script');
  return new Promise<string | undefined>((resolve) => {
    script.addEventListener('markup', (event) => resolve((event as CustomEvent<string>).detail));
    script.onload = script.onerror = () => resolve(undefined);
    script.src = address;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Offers the game page for download, with a puzzle in it. */
export function saveGamePage(gamePage: string, title: string, publication: Publication): void {
  const page = new DOMParser().parseFromString(gamePage, 'text/html');
  page.title = title;
  page.documentElement.style.colorScheme = publication.options.scheme ?? '';
  for (const game of page.querySelectorAll('zebra-puzzle')) {
    game.outerHTML = bareTag(publication, { sound: game.getAttribute('sound') });
  }
  const file = new Blob([`<!doctype html>\n${page.documentElement.outerHTML}\n`], {
    type: 'text/html',
  });
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu)
      ?.join('-') ?? 'puzzle';
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `${name}.html` }).click();
  URL.revokeObjectURL(href);
}
