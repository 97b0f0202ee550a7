// Registers the three blocks in the block editor. The server renders them for readers.
import type { ReactElement, ReactNode } from 'react';
import view from '../plugin/blocks/exact-cover-view/block.json' with { type: 'json' };
import vitral from '../plugin/blocks/vitral-puzzle/block.json' with { type: 'json' };
import zebra from '../plugin/blocks/zebra-puzzle/block.json' with { type: 'json' };
import { Preview } from './preview.js';
import { settings, type BlockMetadata } from './settings.js';
import { asTyped } from './stored-text.js';
import { Warning, warningFor } from './warning.js';
import {
  createElement,
  registerBlockType,
  translate,
  useBlockProps,
  useEffect,
} from './wordpress.js';
import type { Attributes, BlockProps } from './wordpress.js';
import { Writing } from './writing.js';

const ZEBRA_PLAY = ['hints', 'check', 'solver', 'sound', 'save', 'print-answer', 'lang'];
const ZEBRA_GENERATED = ['difficulty', 'topic', 'houses', 'categories', ...ZEBRA_PLAY];

registerBlockType(zebra, { edit: (props) => editZebra(asTyped(props)) });
registerBlockType(vitral, { edit: (props) => editPlain('vitral-puzzle', vitral, asTyped(props)) });
registerBlockType(view, { edit: (props) => editPlain('exact-cover-view', view, asTyped(props)) });

function editZebra(props: BlockProps): ReactElement {
  const { attributes, setAttributes } = props;
  const { source, puzzle } = attributes;
  useEffect(() => {
    // Without a seed, each reader would get another puzzle.
    if (source === 'generated' && !attributes.seed) {
      setAttributes({ seed: Math.random().toString(36).slice(2, 8) });
    }
  }, [source]);

  if (source === 'written') {
    const text = warningFor(puzzle);
    return block(
      text ? captionOf(text, 'is-warning') : captionOf('Zebra puzzle: ready to publish.'),
      createElement(Writing, props),
      settings(zebra, ZEBRA_PLAY, props),
      text && createElement(Warning, { ...props, text }),
    );
  }
  const names = [source === 'daily' ? 'timezone' : 'seed', ...ZEBRA_GENERATED];
  const seed = source === 'daily' ? 'daily' : attributes.seed;
  const preview = createElement(Preview, {
    tag: 'zebra-puzzle',
    options: { ...pick(attributes, names), seed },
    // For feeds, which cannot run the generator.
    onReady: (current) =>
      setAttributes({ puzzle: seed && seed !== 'daily' ? JSON.stringify(current) : undefined }),
  });
  const title = source === 'daily' ? 'Daily zebra puzzle' : 'Generated zebra puzzle';
  return block(captionOf(title), preview, settings(zebra, names, props));
}

function editPlain(tag: string, metadata: BlockMetadata, props: BlockProps): ReactElement {
  const names = Object.keys(metadata.attributes);
  const preview = createElement(Preview, { tag, options: pick(props.attributes, names) });
  return block(captionOf(metadata.title), preview, settings(metadata, names, props));
}

function block(...children: ReactNode[]): ReactElement {
  return createElement('div', useBlockProps(), ...children);
}

function captionOf(text: string, tone = ''): ReactElement {
  return createElement('p', { className: `stripes-and-suspects-caption ${tone}` }, translate(text));
}

function pick(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(names.map((name) => [name, attributes[name]]));
}
