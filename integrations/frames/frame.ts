// The script of a page that holds one widget and nothing else, to link to or to put in a frame.
// It runs before the widget's own script, so the widget starts with its options in place.
import { PAGE_OPTIONS } from '../../src/elements/shared/page-address.js';

const REPORTED = ['puzzle-ready', 'puzzle-solved', 'puzzle-error', 'cover-done'];

type Widget = HTMLElement & { readonly current?: { readonly title?: string } };

const widget = document.querySelector<Widget>(Object.keys(PAGE_OPTIONS).join());
if (widget) {
  applyQuery(widget);
  if (widget.localName !== 'zebra-puzzle') followFragment(widget);
  followTitle(widget);
  if (parent !== window) reportToParent(widget);
}

/** Anything in the query that is no option, such as `onclick`, is ignored. */
function applyQuery(widget: Widget): void {
  const root = document.documentElement;
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name === 'lang') speak(value);
    if (name === 'scheme' && /^(light|dark)$/.test(value)) {
      root.style.colorScheme = value;
      widget.style.setProperty('--puzzle-color-scheme', value);
    } else if (name === 'lang' || PAGE_OPTIONS[widget.localName].includes(name)) {
      widget.setAttribute(name, value);
    }
  }
}

/** The page has English and Portuguese inside it. Another language is a script beside it. */
function speak(lang: string): void {
  document.documentElement.lang = lang;
  const base = /^(es|de)\b/i.exec(lang)?.[1].toLowerCase();
  // Written into the page, it runs before the widget's script, as an added element would not.
  if (base) document.write(`<script src="lang-${base}.js"></script>`);
}

/** A level or a matrix travels as `#text=…`. The zebra game reads its own links. */
function followFragment(widget: Widget): void {
  const property = widget.localName === 'vitral-puzzle' ? 'puzzle' : 'problem';
  const read = (): void => {
    const text = new URLSearchParams(location.hash.slice(1)).get('text');
    Object.assign(widget, { [property]: text ?? undefined });
  };
  read();
  addEventListener('hashchange', read);
}

function followTitle(widget: Widget): void {
  const general = document.title;
  widget.addEventListener('puzzle-ready', () => {
    document.title = widget.current?.title ?? general;
    document.querySelector('h1')?.replaceChildren(document.title);
  });
}

/** Any page may frame this one, and the messages hold nothing private, so they go to any origin. */
function reportToParent(widget: Widget): void {
  for (const type of REPORTED) {
    widget.addEventListener(type, (event) => {
      const { detail } = event as CustomEvent<unknown>;
      parent.postMessage({ source: 'stripes-and-suspects', type, detail }, '*');
    });
  }
}
