import { InputError } from '../../core/shared/input-error.js';
import { sizeInWords } from '../../core/shared/text.js';

/** Fetches the file that `src` names. A failure is the author's to mend, so it is an `InputError`. */
export async function fetchText(src: string, limit: number, signal: AbortSignal): Promise<string> {
  let reason: string;
  try {
    const response = await fetch(src, { signal });
    // The limit is on UTF-8, and the same text takes up to twice as much in UTF-16.
    const bytes = response.ok ? await readUpTo(response, 2 * limit + 2) : undefined;
    if (bytes) return decode(bytes);
    reason = response.ok
      ? `it is longer than the limit of ${sizeInWords(limit)}`
      : `the server answered ${response.status}`;
  } catch {
    reason = 'there was no answer, or the page may not read it';
  }
  throw new InputError({
    place: 'the src attribute',
    cause: `"${src}" could not be loaded: ${reason}.`,
  });
}

/** `undefined` for a longer answer, whose download is stopped. */
async function readUpTo({ body }: Response, most: number): Promise<Uint8Array | undefined> {
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= most;) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(chunk);
    size += chunk.length;
  }
  await reader?.cancel();
  return undefined;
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
