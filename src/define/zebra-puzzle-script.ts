// The script zebra-puzzle.js. Only a page that shows a whodunnit fetches whodunnit.js, from beside it.
import { whodunnit } from '../elements/zebra/add-ons.js';
import './zebra-full-game.js';

const { src, nonce = '' } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;

/** A classic script, unlike a module, comes from another origin without a CORS header. */
function loadScript(name: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = document.createElement('script');
    script.onload = script.onerror = resolve;
    script.nonce = nonce;
    script.src = new URL(name, src || document.baseURI).href;
    document.head.append(script);
  });
}

let loading: Promise<unknown> | undefined;
if (!whodunnit.isAvailable) {
  whodunnit.provideLazily(async () => {
    // A page with Trusted Types refuses the address. It is then told to load the script itself.
    await (loading ??= loadScript('whodunnit.js').catch(() => undefined));
    return whodunnit.module;
  });
}
