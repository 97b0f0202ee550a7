/** Brings `item` into sight by scrolling `box` alone: `scrollIntoView` would move the page too. */
export function scrollWithin(box?: Element | null, item?: Element | null): void {
  if (!box || !item) return;
  const [outer, inner] = [box, item].map((element) => element.getBoundingClientRect());
  // The rectangles are scaled with a slide, and scrolling is not.
  const scale = box.clientHeight / outer.height;
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += (inner.top - outer.top) * scale;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += (inner.left - outer.left) * scale;
  }
}
