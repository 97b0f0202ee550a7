import { html, nothing, svg, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';

/** A line drawing in the text's colour. It is decoration: whatever holds it has the name. */
export function icon(shapes: IconNode): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes.map(draw)}</svg>`;
}

function draw([tag, at]: IconNode[number]): TemplateResult {
  switch (tag) {
    case 'circle':
      return svg`<circle cx=${at.cx} cy=${at.cy} r=${at.r} />`;
    case 'ellipse':
      return svg`<ellipse cx=${at.cx} cy=${at.cy} rx=${at.rx} ry=${at.ry} />`;
    case 'rect':
      return svg`<rect x=${at.x} y=${at.y} width=${at.width} height=${at.height} rx=${at.rx ?? nothing} />`;
    case 'line':
      return svg`<path d="M${at.x1} ${at.y1} ${at.x2} ${at.y2}" />`;
    default:
      return svg`<path d=${at.d ?? `M${at.points}${tag === 'polygon' ? 'z' : ''}`} />`;
  }
}
