// One animation frame for all elements, and none while no element wants one.

export interface Painting {
  /** Only reads the page's layout, so that a hundred elements cost one. */
  measure(): void;
  paint(): void;
}

/** What is left after this long waits for the next frame, so that the page stays responsive. */
const BUDGET_MS = 40;

const due = new Set<Painting>();
let request = 0;

function queue(): void {
  cancelAnimationFrame(request);
  request = due.size && requestAnimationFrame(paintDue);
}

export function paintDue(): void {
  const end = performance.now() + BUDGET_MS;
  const paintings = [...due];
  for (const painting of paintings) painting.measure();
  for (const painting of paintings) {
    if (performance.now() > end) break;
    due.delete(painting);
    painting.paint();
  }
  queue();
  // Asking again puts our turn after that of a game, which has then drawn on its canvas.
  if (due.size) setTimeout(queue);
}

export function requestPaint(painting: Painting): void {
  due.add(painting);
  if (!request) queue();
}
