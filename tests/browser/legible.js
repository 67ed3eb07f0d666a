/** Runs in the page. Lists the texts that are tiny, cut off or covered. */
export async function findIllegible() {
  const finite = document.getAnimations().filter((motion) => motion.effect.getComputedTiming().endTime < 2000);
  await Promise.allSettled(finite.map((motion) => motion.finished));
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
  const holds = (box, rect, [from, to]) => rect[from] >= box[from] - 2 && rect[to] <= box[to] + 2;
  const AXES = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };

  function faultOf(element, rect) {
    const middle = (rect.top + rect.bottom) / 2;
    // A line's box is taller than its letters.
    const ink = { left: rect.left, right: rect.right, top: middle - rect.height / 4, bottom: middle + rect.height / 4 };
    let [stuck, scrolls] = [false, document.documentElement.scrollHeight > innerHeight && root.id === "app"];
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      for (const [overflow, axis] of Object.entries(AXES)) {
        scrolls ||= style[overflow] === "auto" && box.scrollHeight > box.clientHeight + 1;
        if (style[overflow] === "visible" || holds(box.getBoundingClientRect(), ink, axis)) continue;
        // A title of any length ends in an ellipsis.
        if (style[overflow] === "auto" || (style.textOverflow === "ellipsis" && box.title)) return null;
        return "cut";
      }
    }
    const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!holds(window, ink, AXES.overflowX)) return "outside";
    if (!holds(window, ink, AXES.overflowY)) return scrolls ? null : "outside";
    for (const x of [rect.left + 2, (rect.left + rect.right) / 2, rect.right - 2]) {
      const top = document.elementFromPoint(x, middle);
      for (let box = top; box; box = box.parentElement) stuck ||= getComputedStyle(box).position === "sticky";
      const apart = top && !top.contains(element) && !element.contains(top);
      if (apart && !(stuck && scrolls) && getComputedStyle(element).pointerEvents !== "none") return "covered";
    }
    return null;
  }

  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    // A board's own lettering scales with it, and the keys under it are only those that fit.
    if (!text.data.trim() || element.closest("svg, option, textarea, .unseen, .guide-keys, [role=img]")) continue;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    // It is there for a screen reader alone.
    if (getComputedStyle(element).clipPath === "inset(50%)") continue;
    const range = document.createRange();
    range.selectNode(text);
    const tiny = parseFloat(getComputedStyle(element).fontSize) < 12 && "tiny";
    const rects = [...range.getClientRects()].filter(({ width }) => width > 4);
    const fault = tiny || rects.map((rect) => faultOf(element, rect)).find(Boolean);
    if (fault) faults.push(`${fault}: ${text.data.slice(0, 40)}`);
  }
  return faults;
}
