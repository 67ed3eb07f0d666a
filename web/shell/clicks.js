// Makes the second click of a double click harmless.
//
// The first click may have opened, closed or moved something, so that the second would act on a control that the
// player never saw. Controls that are meant to be pressed again and again lie within `data-repeat`.

const DOUBLE_MILLIS = 400;
const DOUBLE_PIXELS = 6;

/** @type {(event: Event) => boolean} Whether it is on a control that acts once. */
const actsOnce = ({ target }) =>
  target instanceof Element && target.closest("button, a") !== null && target.closest("[data-repeat]") === null;

export function guardClicks() {
  /** @type {MouseEvent | null} The last click, if it was on such a control. */
  let first = null;

  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.detail > 1 && (first || actsOnce(event))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = event.detail === 1 && actsOnce(event) ? event : null;
    }
  }

  /** @param {PointerEvent} event A board acts on the press, which has no count of clicks. */
  function onpress(event) {
    if (!first || event.timeStamp - first.timeStamp > DOUBLE_MILLIS) return;
    if (Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_PIXELS) event.stopImmediatePropagation();
  }

  addEventListener("click", onclick, { capture: true });
  addEventListener("pointerdown", onpress, { capture: true });
}
