import { focusedIn } from "../ui/dom.js";

/**
 * Pan to a cell that is out of view, without scrolling the page.
 * @param {import("./grid.js").Grid} grid
 * @param {import("./scene.js").Cell} cell
 * @param {boolean} asCurrent make it the keyboard's, without taking the focus from elsewhere
 */
export function panTo(grid, cell, asCurrent = false) {
  const viewport = /** @type {HTMLElement} */ (grid.root.parentElement);
  const element = grid.cells[grid.indexOf(cell)];
  if (!element) return;
  const view = viewport.getBoundingClientRect();
  const at = element.getBoundingClientRect();
  const margin = 2 * at.width;
  viewport.scrollBy(
    Math.min(0, at.left - margin - view.left) + Math.max(0, at.right + margin - view.right),
    Math.min(0, at.top - margin - view.top) + Math.max(0, at.bottom + margin - view.bottom),
  );
  if (!asCurrent) return;
  grid.makeCurrent(grid.indexOf(cell));
  if (focusedIn(grid.root)) element.focus();
}
