// The screen on which a puzzle is played. It joins the game, the puzzle's board and the cabinet.

import { Fault, call, shelf } from "./backend.js";
import { createCabinet } from "./cabinet.js";
import { COACH_SETTINGS, Coach } from "./coach.js";
import { openDialog } from "./dialog.js";
import { button, fill, html } from "./dom.js";
import { Game, startAction } from "./game.js";
import { openHelp } from "./help.js";
import { isElsewhere, routeKey } from "./keyboard.js";
import { linkToStart, readAddress } from "./links.js";
import { openMenu, openSettings } from "./menu.js";
import { announce, report, sentence, toast } from "./notices.js";
import { openGame } from "./opening.js";
import { startPlayback } from "./playback.js";
import { openPresets } from "./presets.js";
import { describeBest, openRecords, standing } from "./records.js";
import { openReview } from "./review.js";
import { openSaves } from "./saves.js";
import { calm, setSetting, setting, settingEvents } from "./settings.js";
import { sound } from "./sound.js";
import { openCopy, openPaste } from "./transfer.js";

/** @import { About, Board, Host, Listing, Screen, Start } from "./types.js" */
/** @import { Action, Reply } from "./game.js" */

/**
 * @param {string} puzzle
 * @returns {Promise<{about: About, createBoard: (host: Host) => Board}>}
 */
async function loadView(puzzle) {
  const href = `puzzles/${puzzle}/view.css`;
  const styled = new Promise((done) => {
    if (document.querySelector(`link[href="${href}"]`)) done(null);
    else document.head.append(html("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
  return (await Promise.all([import(`../puzzles/${puzzle}/view.js`), styled]))[0];
}

/**
 * @param {HTMLElement} app
 * @param {Listing} listing
 * @param {import("./links.js").Address} address
 * @returns {Promise<Screen>}
 */
export async function showGame(app, listing, address) {
  const { about, createBoard } = await loadView(listing.name);
  const leaving = new AbortController();
  const { signal } = leaving;
  const game = new Game(listing.name, (reply, quiet) => signal.aborted || show(reply, quiet), signal);
  /** @type {ReturnType<typeof startPlayback> | null} */
  let playback = null;
  /** @type {HTMLElement | null} */
  let result = null;

  /**
   * An action of the player's, which ends any playback. Fails if the engine refuses it.
   * @param {Action} action
   */
  const attempt = (action) => (playback?.stop(), game.act(action));
  /** @param {Action} action */
  const act = (action) =>
    attempt(action).then(
      () => true,
      (error) => {
        const shown = action.do === "gesture" && error instanceof Fault && error.kind === "illegal" && board.refuse;
        if (shown) board.refuse?.();
        (shown ? announce : toast)(sentence(error));
        return false;
      },
    );

  /** @type {Host} */
  const host = {
    gesture: (gesture) => act({ do: "gesture", gesture }),
    play: (moves) => act({ do: "play", moves }),
    start: (start) => act(startAction(start)),
    setLook: (look) => act({ do: "dress", look }),
    playback(moves, label) {
      playback?.stop();
      const started = (playback = startPlayback(game, moves, label, board.hint));
      started.done.then(() => playback === started && ((playback = null), showBelow()));
      showBelow();
      return started;
    },
    follow: () => solve(true),
    setting: (name) => setting(name, about.settings),
    ...{ call, shelf, setSetting, sound, announce, toast, calm },
  };
  const board = createBoard(host);
  const unit = about.unit ?? "moves";
  const coach = new Coach(game, board, unit, () => showBelow(), signal);
  const keys = () => (typeof about.keys === "function" ? about.keys(host) : about.keys);
  /** @param {Start} start */
  const dress = (start) => board.dress?.(start) ?? start;

  /** @param {string} [text] */
  const paste = (text) => {
    /** @param {string} moves */
    const tryOut = (moves) =>
      call("play", { puzzle: listing.name, game: game.reply.game, action: { do: "lay", moves } });
    /** @type {import("./transfer.js").Taker} */
    const take = {
      position: (position) =>
        attempt(startAction(dress({ position }))).catch((error) => {
          // The painter shows where the fault lies.
          if (!(error instanceof Fault && error.kind === "unsolvable" && board.paint)) throw error;
          return board.paint(position);
        }),
      moves: (moves) => attempt({ do: "play", moves }),
      watch: (moves) => tryOut(moves).then(() => void host.playback(moves, "Replay")),
    };
    openPaste(take, game.frame.start.slice(0, 200), text);
  };

  /** @param {boolean} paused */
  async function solve(paused) {
    const plan = await coach.plan();
    if (!plan) return;
    const started = host.playback(plan.moves, "Solution");
    if (paused) started.pause();
  }

  function offerSolution() {
    /** @param {boolean} paused */
    const go = (paused) => () => (dialog.close(), solve(paused));
    const dialog = openDialog("Solve", [
      html(
        "p",
        {},
        "This shows a solution from here. You can take over at any move, or undo it. A win is recorded as one with help.",
      ),
      html(
        "div",
        { class: "actions" },
        button("Step by step", go(true)),
        button("Play it", go(false), { class: "button primary" }),
      ),
    ]);
  }

  const controls = {
    undo: () => act({ do: "undo" }),
    redo: () => act({ do: "redo" }),
    restart: () => act({ do: "restart" }),
    hint: () => (playback?.stop(), coach.hint()),
    review: () => (playback?.stop(), openReview(game, unit, controls.hint)),
    async next() {
      await game.idle();
      const { preset, size, scramble, with: choices } = game.frame.recipe ?? { preset: listing.daily };
      return host.start((await board.next?.()) ?? dress({ recipe: { preset, size, scramble, with: choices } }));
    },
    presets: () => openPresets(listing, about, game.frame.recipe, (recipe) => host.start(dress({ recipe }))),
    help: () => openHelp(listing.title, about, keys()),
    leave: () => (location.hash = "#/"),
    menu: () =>
      openMenu([
        board.commands ?? [],
        [
          { label: "Solve…", run: offerSolution },
          { label: "Review your moves", run: controls.review },
          { label: "Make your own position", run: () => board.paint?.() },
        ],
        [
          { label: "Saved games", run: () => openSaves(game, about.unit) },
          { label: "Share and copy", run: () => openCopy(game.frame) },
          { label: "Paste a position or moves", run: () => paste() },
          { label: "Best results", run: () => openRecords(listing.name, about.unit) },
          {
            label: "Settings",
            run: () =>
              openSettings([
                ...(about.settings ?? []),
                ...COACH_SETTINGS.filter(({ name }) => name !== "stuck" || board.blame),
              ]),
          },
        ],
      ]),
  };
  const cabinet = createCabinet(listing.title, about, board.element, controls);
  const showBelow = () => cabinet.showBelow(playback?.element ?? result ?? coach.notice());
  const tick = () => {
    game.clock.run(!game.frame.solved && !board.waiting?.());
    cabinet.showTime(game.frame.millis + game.clock.unsent());
  };

  /**
   * @param {Reply} reply
   * @param {boolean} quiet
   */
  function show({ frame, record, id }, quiet) {
    if (!quiet) board.draw(frame);
    coach.observe(frame);
    cabinet.draw(frame, keys());
    tick();
    const link = linkToStart(frame);
    // Back may have changed the address while this reply was on its way.
    const here = readAddress().puzzle === listing.name;
    if (here && (link !== location.href || history.state?.game !== id)) history.replaceState({ game: id }, "", link);
    announce(frame.change.spoken);

    const facts = [describeBest(frame, about.unit), standing(frame, record, about.unit)].filter(Boolean).join(" · ");
    const next = button(["Next game ", html("kbd", {}, "N")], controls.next, { class: "button primary" });
    const words = html("p", {}, html("b", {}, "Solved!"), html("span", {}, facts));
    if (!quiet)
      result = frame.won
        ? html("div", { class: "notice result" }, words, button("Review", controls.review), next)
        : null;
    showBelow();
    if (frame.won && frame.change.kind === "play") {
      announce(`Solved! ${facts}. Press N for the next game.`);
      board.celebrate?.().catch(report);
    }
  }

  async function leave() {
    playback?.stop();
    await game.idle();
    leaving.abort();
    board.destroy?.();
  }

  document.title = `${listing.title} · Unscramble`;
  fill(app, cabinet.element);
  await openGame(game, listing, address, dress).catch(async (error) => {
    await leave();
    throw new Error(sentence(error));
  });
  if (!cabinet.stage.contains(document.activeElement) && !document.querySelector("dialog[open]")) cabinet.stage.focus();

  /** @param {KeyboardEvent} event */
  const first = (event) =>
    playback?.key(event) ||
    (event.key === "Escape" && coach.cancel()) ||
    (/^b$/i.test(event.key) && coach.rescue()) ||
    (!(game.frame.won && /^n$/i.test(event.key)) && board.key(event));
  addEventListener("keydown", (event) => routeKey(event, cabinet.stage, first, controls), { signal });
  addEventListener(
    "paste",
    (event) => {
      const [file] = event.clipboardData?.files ?? [];
      if (event.defaultPrevented || isElsewhere(event)) return;
      if (file) board.drop?.(file).catch(report);
      else paste(event.clipboardData?.getData("text"));
    },
    { signal },
  );
  const redraw = () => {
    board.draw({ ...game.frame, change: { kind: "none", steps: [], spoken: "" } });
    cabinet.draw(game.frame, keys());
    coach.refresh();
  };
  settingEvents.addEventListener("change", redraw, { signal });
  const ticker = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(ticker));
  cabinet.element.dataset.ready = "";

  return { leave, drop: async (file) => (await board.drop?.(file)) ?? false };
}
