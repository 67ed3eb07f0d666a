// What the coach and a win have to say below the board.

import { button, html } from "./dom.js";
import { sentence } from "./notices.js";
import { counted, describeBest, describeBound } from "./records.js";
import { setting } from "./settings.js";

/** @import { PlayReply, Standing } from "./engine.js" */

/** @type {(kind: string, head: string, text: string, ...actions: HTMLElement[]) => HTMLElement} */
const box = (kind, head, text, ...actions) =>
  html("div", { class: `notice ${kind}` }, html("p", {}, html("b", {}, head), " ", html("span", {}, text)), actions);

/** @type {(label: string, key: string, run: () => unknown, look?: string) => HTMLElement} */
const action = (label, key, run, look = "button") => button([label, html("kbd", {}, key)], run, { class: look });

const SEARCHES = {
  hint: "Hint",
  solution: "Solve",
  rescue: "Going back",
  review: "Review",
  learn: "Learn",
  improve: "Improve",
};

/**
 * @param {Standing} standing
 * @param {string} unit
 * @returns {string}
 */
function describeStanding(standing, unit) {
  if (standing.is === "behind") return `Best: ${counted(standing.best, unit)}`;
  return {
    watched: "Watched, so not recorded",
    assisted: "With help",
    shortest: "The fewest possible",
    first: "Your first win here",
    best: "Your best",
    past: "",
  }[standing.is];
}

/**
 * @param {PlayReply} reply
 * @param {string} unit
 * @returns {{kind: "searching" | "improvable" | "result" | "solved" | "stuck" | "hint" | "invitation", head: string, text: string} | null} The most pressing.
 */
export function newsOf({ frame, coaching: { waiting, stuck, hinting }, standing, guidance, invitation }, unit) {
  // A hint's quick search is over before it could be read of, and a review has a dialog.
  if (waiting && (waiting.long || waiting.wish === "solution" || waiting.wish === "rescue"))
    return { kind: "searching", head: SEARCHES[waiting.wish], text: waiting.long ? "Still searching…" : "Searching…" };
  // Learn has its own words for an end and a loss.
  if (guidance && !hinting) return null;
  if (invitation) return { kind: "invitation", head: "New here?", text: invitation };
  if (standing) {
    const raced = setting("speed") && standing.is !== "watched" && frame.millis > 0;
    const pace = raced && `${((1000 * frame.length) / frame.millis).toFixed(2)} ${unit}/s`;
    const facts = [describeBest(frame, unit), pace, describeStanding(standing, unit)];
    const isShortest = frame.par?.lowerBound === frame.length;
    return {
      kind: isShortest || standing.is === "watched" ? "result" : "improvable",
      head: "Solved!",
      text: facts.filter(Boolean).join(" · "),
    };
  }
  if (frame.wonByDefault)
    return { kind: "solved", head: "Solved", text: "It starts that way. Push a crate off and back, or go on." };
  if (stuck) return { kind: "stuck", head: "Stuck", text: sentence(stuck.reason) };
  if (!hinting || !frame.hint || !frame.plan) return null;
  return {
    kind: "hint",
    head: "Hint",
    text: `${frame.hint.spoken} ${sentence(`${describeBound(frame.plan, unit)} left`)}`,
  };
}

/**
 * @param {NonNullable<ReturnType<typeof newsOf>>} news
 * @param {Record<"cancel" | "rescue" | "review" | "improve" | "next" | "lesson", () => unknown>} controls
 * @returns {HTMLElement}
 */
export function drawNews({ kind, head, text }, controls) {
  const actions = {
    searching: () => [action("Cancel", "Esc", controls.cancel)],
    result: () => [button("Review", controls.review), action("Next game ", "N", controls.next, "button primary")],
    improvable: () => [
      button("Review", controls.review, { class: "button spare" }),
      button("Improve", controls.improve),
      action("Next game ", "N", controls.next, "button primary"),
    ],
    solved: () => [action("Next game ", "N", controls.next, "button primary")],
    stuck: () => [action("Go back", "B", controls.rescue)],
    hint: () => [],
    invitation: () => [button("First lesson", controls.lesson, { class: "button primary" })],
  };
  return box(kind === "improvable" ? "result" : kind, head, text, ...actions[kind]());
}

/** What a screen reader hears after the news. */
export const KEYS_FOR = {
  searching: "Escape cancels.",
  result: "Press N for the next game.",
  improvable: "Press N for the next game.",
  solved: "Press N for the next game.",
  stuck: "Press B to go back.",
  hint: "",
  invitation: "",
};
