/** The attributes that a query may set on our own one-widget pages, by their widget's tag. */
const GAME = ['hints', 'solver', 'sound', 'save', 'seed', 'difficulty', 'timezone'];
export const PAGE_OPTIONS: Readonly<Record<string, readonly string[]>> = {
  'zebra-puzzle': [...GAME, 'check', 'houses', 'categories', 'topic'],
  'vitral-puzzle': [...GAME, 'chapter', 'rows', 'cols'],
  'exact-cover-view': [
    ...['example', 'format', 'panels', 'rule', 'solutions', 'covered', 'mode'],
    ...['start-at', 'speed', 'controls', 'editable', 'autoplay'],
  ],
};

/** The parameters by which blog engines find a post from its number. */
const POST_NUMBERS = ['p', 'page_id', 'post', 'postid', 'page'];

/**
 * The address to give to others. The reader's own may hold a subscriber's number or an access token,
 * so this is the page's canonical address, or else its path with only the parameters that we know.
 */
export function pageAddress(): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical][href]');
  if (canonical) return canonical.href.split('#')[0];
  const known = ['lang', 'scheme', ...Object.values(PAGE_OPTIONS).flat()];
  const kept = [...new URLSearchParams(location.search)].filter(
    ([name, value]) => known.includes(name) || (POST_NUMBERS.includes(name) && /^\d+$/.test(value)),
  );
  // Some servers add a session to the path, after a semicolon.
  const path = location.href.replace(/[;?#].*/, '');
  return kept.length > 0 ? `${path}?${new URLSearchParams(kept)}` : path;
}
