import { FONT_SIZE, type GridNeeds } from '../layout/grid-sizes.js';
import type { ZebraState } from '../../../play/zebra/state.js';
import type { Size } from '../../shared/size-controller.js';
import { valuePictures } from '../value-pictures.js';

/** Stands in for a box that is hidden, as in a tab in the background. */
export const UNMEASURED: Size = { width: 660, height: 696, fontFamily: 'sans-serif' };

/** What the layout needs to know of the browser. Text is measured on a canvas, which lays nothing out. */
export function gridNeeds({ puzzle, labels }: ZebraState, fontFamily: string): GridNeeds {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (canvas) canvas.font = `${FONT_SIZE}px ${fontFamily}`;
  const widths = new Map<string, number>();
  const { pictures } = valuePictures(puzzle);
  return {
    labels,
    hasPicture: (category) => pictures[category * labels.size] !== undefined,
    isTouch: matchMedia('(pointer: coarse)').matches,
    measure(text) {
      const width = widths.get(text) ?? canvas?.measureText(text).width ?? 0;
      widths.set(text, width);
      return width;
    },
  };
}
