// Real touch and key events for a visit, through the DevTools protocol.

/** The same layout in a quarter of the pixels, which a software renderer draws faster. */
export const QUICK = { deviceScaleFactor: 0.5 };
export const TABLET = { viewport: { width: 1194, height: 834 }, hasTouch: true, isMobile: true };

/** A picture so small that drawing it takes no time. */
export const TINY = "#v=1&fx=resize,width:16";

export async function handsOn(visited) {
  const input = await visited.page.context().newCDPSession(visited.page);
  // Events carry their own clock, so that a slow machine makes the same gesture.
  let clock = 0;
  const touch = (type, point, seconds = 0.02) => {
    // After 0 seconds means now.
    clock = seconds ? clock + seconds : Date.now() / 1000;
    const touchPoints = point ? [{ x: point[0], y: point[1] }] : [];
    return input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock });
  };
  return {
    /** No finger holds quite still. */
    async tap([x, y]) {
      await touch("touchStart", [x, y], 0);
      await touch("touchMove", [x + 3, y + 3]);
      await touch("touchEnd");
      await visited.ready();
    },

    async doubleTap([x, y]) {
      for (const again of [0, 1]) {
        await touch("touchStart", [x + 9 * again, y], 0.15 * again);
        await touch("touchEnd");
      }
      await visited.ready();
    },

    /** It rests before it lifts, unless it is to fling. */
    async swipe([x, y], [across, down], { fling = false } = {}) {
      await touch("touchStart", [x, y], 0);
      for (const part of [0.4, 1]) await touch("touchMove", [x + part * across, y + part * down]);
      await touch("touchEnd", undefined, fling ? 0.02 : 0.2);
      await visited.ready();
    },

    /** Any key of any layout, with `fields` of Input.dispatchKeyEvent; held for `repeats` more. */
    async key(fields, repeats = 0) {
      for (let i = 0; i <= repeats; i++)
        await input.send("Input.dispatchKeyEvent", {
          type: "rawKeyDown",
          autoRepeat: i > 0,
          ...fields,
        });
      await input.send("Input.dispatchKeyEvent", { type: "keyUp", ...fields });
      await visited.ready();
    },
  };
}

/** A point of an element, given from 0 to 1 across and down. */
export async function pointOf({ page }, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + across * width, y + down * height];
}

/** Whether ImGui draws a widget of this name, once it has laid out what the last input opened. */
export function draws({ page }, name) {
  return page.evaluate(async (wanted) => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    return wanted in window.afterglow.page.landmarks();
  }, name);
}
