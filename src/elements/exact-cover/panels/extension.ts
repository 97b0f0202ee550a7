import { checkProblem } from '../../../core/exact-cover/check-problem.js';
import { EXAMPLE_NAMES, exampleNamed } from '../../../core/exact-cover/boards/examples.js';
import { parseExample } from '../../../core/exact-cover/parse-problem.js';
import { badAttribute } from '../../shared/attributes.js';
import type { ViewExtension } from '../view-model.js';
import { drawingStyles } from './drawing.styles.js';
import { PanelsController } from './panels-controller.js';
import { panelStyles } from './panels.styles.js';
import { treeStyles } from './tree.styles.js';

/** Everything that the view has beyond its core: text formats, examples, panels and editing. */
export const extension: ViewExtension = {
  styles: [panelStyles, drawingStyles, treeStyles],
  attach: (host, model) => new PanelsController(host, model),

  read(source, name = 'knuth', format) {
    if (source.kind === 'text') return parseExample(source.text, { format });
    if (source.kind === 'data') return { problem: checkProblem(source.data) };
    const example = exampleNamed(name);
    if (!example) throw badAttribute('example', name, `one of ${EXAMPLE_NAMES}`);
    return example;
  },
};
