// Telling a tap from a swipe, and a swipe that scrolls from one that drags.

/** How far a finger may wander during a tap, in CSS pixels. */
const SLOP = 8;

export type Course = "tap" | "across" | "down";

/** A pen scrolls as a finger does. */
export const isFinger = (event: PointerEvent): boolean => /touch|pen/.test(event.pointerType);

/** What the finger that came down at `start` is doing, if it has now reached `event`. */
export function courseOf(start: PointerEvent, event: PointerEvent): Course {
  const across = Math.abs(event.clientX - start.clientX);
  const down = Math.abs(event.clientY - start.clientY);
  if (Math.hypot(across, down) < SLOP) return "tap";
  return across > down ? "across" : "down";
}
