// WordPress filters an Author's block attributes as HTML, which would change or drop some of the
// text. So these signs are stored in code, and includes/authoring.php turns them back.
import type { Attributes, BlockProps } from './wordpress.js';

const encode = (text: string): string => text.replace(/[%&<>[\\]/g, encodeURIComponent);
const decode = (text: string): string => text.replace(/%(25|26|3C|3E|5B|5C)/g, decodeURIComponent);

/** A block's props, with its attributes as the author typed them. An empty one is left out. */
export function asTyped({ attributes, setAttributes, ...rest }: BlockProps): BlockProps {
  return {
    ...rest,
    attributes: mapped(attributes, decode),
    setAttributes: (changed) => setAttributes(mapped(changed, encode)),
  };
}

function mapped(attributes: Attributes, change: (text: string) => string): Attributes {
  const entries = Object.entries(attributes).map(([name, value]) => [
    name,
    typeof value === 'string' && value !== '' ? change(value) : undefined,
  ]);
  return Object.fromEntries(entries);
}
