import { createContext } from '@lit/context';
import type { ProblemDraft } from '../../../play/exact-cover/draft.js';

/** An editor's draft and its place on the page, which a link to an exercise in its view must carry. */
export const draftContext = createContext<
  () => { readonly draft: ProblemDraft; readonly position: string }
>(Symbol.for('stripes-and-suspects/cover-draft@1'));
