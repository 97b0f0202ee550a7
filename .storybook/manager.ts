import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Stripes & Suspects', colorSecondary: '#5548c8' }),
  // The games are tall, so their controls stand beside them.
  layout: { panelPosition: 'right', rightPanelWidth: 400 },
});
