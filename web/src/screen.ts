// What the page is shown on. The styles have the same queries.

/** There is room for the picture and one sheet, but not for ImGui's panels. */
export const compact: MediaQueryList = matchMedia("(max-width: 900px), (max-height: 520px)");

/** The main pointer is a finger. That sets sizes; what a gesture does depends on its own pointer. */
export const coarse: MediaQueryList = matchMedia("(pointer: coarse)");

/** Shown within another page, whose wheel, swipes and keys it leaves alone. */
export const isGuest = (): boolean => "embed" in document.documentElement.dataset;
