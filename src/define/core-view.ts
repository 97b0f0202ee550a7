// The view as games bundle it. Its panels, examples and text formats come with its own entry point.
import { provideWords } from '../language/registry.js';
import { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
import { define } from '../elements/shared/define.js';
import { common } from '../language/pt/common.js';
import { view } from '../language/pt/view.js';

provideWords('pt', { common, view });
define('exact-cover-view', ExactCoverView);

declare global {
  interface HTMLElementTagNameMap {
    'exact-cover-view': ExactCoverView;
  }
}
