// Lets a single-file script fetch a part that few pages need, as another script in its folder.
import type { AddOn } from '../elements/shared/add-ons.js';

const { src, nonce = '' } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;

export function provideFromScript(addOn: AddOn<unknown>, name: string): void {
  if (addOn.isAvailable) return;
  let loading: Promise<unknown> | undefined;
  addOn.provideLazily(async () => {
    // A page with Trusted Types refuses the address. It is then told to load the script itself.
    await (loading ??= loadScript(name).catch(() => undefined));
    return addOn.module;
  });
}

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
