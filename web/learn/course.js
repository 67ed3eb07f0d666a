// The dialog that deals a position at the start of any stage, and shows which the player manages alone.

import { profile } from "../shell/backend.js";
import { openDialog } from "../shell/dialog.js";
import { button, fill, html } from "../shell/dom.js";
import { setSetting, settings } from "../shell/settings.js";

/** @import { Command, Course, Exercise, Kind } from "../shell/engine.js" */

const METHODS = { beginner: "Beginner", cfop: "CFOP, for speed" };

/**
 * @param {Kind} puzzle
 * @param {(command: Command) => unknown} act
 */
export async function openCourse(puzzle, act) {
  const load = () => profile("course", { puzzle, settings: settings() });
  /** @param {Command} command */
  const pick = (command) => () => (dialog.close(), act(command));
  /** @type {(exercise: Exercise, about?: string) => HTMLElement} */
  const choice = ({ name, recipe, alone, progress }, about) =>
    button(
      [html("b", {}, name), about && html("span", {}, about), html("small", { class: alone && "best" }, progress)],
      pick({ do: "start", recipe, learn: true }),
      { class: "button choice", "data-alone": alone },
    );
  /** @param {Exercise} stage */
  const row = (stage) => {
    const alone = stage.cases.filter((one) => one.alone).length;
    const cases = html(
      "details",
      {},
      html("summary", {}, `One case at a time: ${alone} of ${stage.cases.length} managed alone`),
      html(
        "div",
        { class: "choices" },
        stage.cases.map((one) => choice(one)),
      ),
    );
    return html("li", {}, choice(stage, stage.about), stage.cases.length > 0 && cases);
  };

  const list = html("ol", { class: "course" });
  /** @param {Course} course */
  const draw = ({ stages }) => fill(list, stages.map(row));
  const course = await load();
  draw(course);

  /** @param {Course["method"]} method */
  function methodChoice(method) {
    const onchange = async () => (setSetting(`${puzzle}.method`, method), draw(await load()));
    const input = html("input", { type: "radio", name: "method", checked: method === course.method, onchange });
    return html("label", {}, input, METHODS[method]);
  }
  const lesson = [
    html("b", {}, "First lesson"),
    html("span", {}, "The pieces, the moves and the idea, in a minute."),
    html("small", { class: "best" }, course.lessonFinished && "Finished"),
  ];
  const dialog = openDialog("Practice", [
    button(lesson, pick({ do: "teach", request: "lesson" }), { class: "button choice" }),
    course.methods.length > 1 &&
      html(
        "div",
        { class: "course-methods", role: "radiogroup", "aria-label": "Method" },
        course.methods.map(methodChoice),
      ),
    html("p", { class: "soft" }, "Choose a stage, and get a position at its start."),
    list,
  ]);
}
