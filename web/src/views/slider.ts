// A range from 0 to 1 that a finger can scroll past. The browser's own takes the value under a
// finger as it lands, before it is known whether that will slide or scroll.

import { type Course, courseOf, isFinger } from "../swipe";

/** Returns the way to show a position. `rest` is called at the end of a drag. */
export function connectSlider(
  range: HTMLInputElement,
  slide: (position: number) => void,
  rest: () => void = () => {},
): (position: number) => void {
  let shown = 0;
  let finger: { start: PointerEvent; course: Course } | undefined;
  /** The browser goes on following a finger after its pointer has been cancelled. */
  let touched = false;

  const slideTo = ({ clientX }: PointerEvent): void => {
    const { x, width, height } = range.getBoundingClientRect();
    const thumb = height / 2 - 2; // as in styles/base.css
    slide(Math.min(Math.max((clientX - x - thumb / 2) / (width - thumb), 0), 1));
  };
  range.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch";
    finger = isFinger(event) ? { start: event, course: "tap" } : undefined;
    // No mouse events are to follow a tap.
    if (finger) event.preventDefault();
  });
  range.addEventListener("pointermove", (event) => {
    if (finger?.course === "tap") finger.course = courseOf(finger.start, event);
    if (finger?.course === "across") slideTo(event);
  });
  const lift = (event: PointerEvent): void => {
    if (finger?.course === "tap" && event.type === "pointerup") slideTo(event);
    if (finger) rest();
    finger = undefined;
  };
  range.addEventListener("pointerup", lift);
  range.addEventListener("pointercancel", lift);
  for (const type of ["touchend", "touchcancel"]) {
    range.addEventListener(type, () => {
      touched = false;
    });
  }

  range.addEventListener("input", () => {
    if (finger || touched) range.valueAsNumber = shown;
    else slide(range.valueAsNumber);
  });
  range.addEventListener("change", rest);
  return (position) => {
    shown = position;
    range.valueAsNumber = position;
    range.style.setProperty("--filled", `${100 * position}%`);
  };
}
