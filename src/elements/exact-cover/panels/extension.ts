// What the view can show beyond its core: boards, panels, exercises and the editor. It may come from
// another script with its own copy of Lit, so it deals in styles and templates, which copies can share.
export { PanelsController } from './panels-controller.js';
