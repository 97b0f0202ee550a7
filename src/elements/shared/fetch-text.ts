import { InputError } from '../../core/shared/input-error.js';

/** Fetches the file that `src` names. A failure is the author's to mend, so it is an `InputError`. */
export async function fetchText(src: string, signal: AbortSignal): Promise<string> {
  let reason: string;
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return decode(new Uint8Array(await response.arrayBuffer()));
    reason = `the server answered ${response.status}`;
  } catch {
    reason = 'there was no answer, or the page may not read it';
  }
  throw new InputError({
    place: 'the src attribute',
    cause: `"${src}" could not be loaded: ${reason}.`,
  });
}

/** Windows editors and spreadsheets still save UTF-16 and their own 8-bit code. */
function decode(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
