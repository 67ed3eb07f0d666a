// The screen on which a puzzle is played. It joins the game, the puzzle's board and the layout.

import { openCourse } from "../learn/course.js";
import { createPanel } from "../learn/panel.js";
import { ApiError } from "./backend.js";
import { copyText } from "./clipboard.js";
import { reopen } from "./dialog.js";
import { createLayout } from "./layout.js";
import { fill } from "./dom.js";
import { Game } from "./game.js";
import { openHelp } from "./help.js";
import { openImprove } from "./improve.js";
import { controlFor, isElsewhere, keyOf, routeKey } from "./keyboard.js";
import { linkToStart, readAddress } from "./links.js";
import { offerPrint, offerSolution, openMenu, openSettings } from "./menu.js";
import { announce, report, sentence, toast } from "./notices.js";
import { loadPart, loadTimes } from "./parts.js";
import { createPlayback } from "./playback.js";
import { openPresets } from "./presets.js";
import { openRecords } from "./records.js";
import { openReview } from "./review.js";
import { openSaves } from "./saves.js";
import { COACH_SETTINGS, calm, setSetting, setting, settingEvents } from "./settings.js";
import { sound } from "./sound.js";
import { KEYS_FOR, drawNews, newsOf } from "./strip.js";
import { openCopy, openPaste } from "./transfer.js";

/** @import { Command, PlayReply, PuzzleListing, Wish } from "./engine.js" */
/** @import { About, Board, Host, Screen } from "./types.js" */

/**
 * @param {string} puzzle
 * @returns {Promise<{about: About, createBoard: (host: Host) => Board}>}
 */
const loadView = (puzzle) => loadPart(() => import(`../puzzles/${puzzle}/view.js`), `puzzles/${puzzle}/view.css`);

/**
 * @param {HTMLElement} app
 * @param {PuzzleListing} listing
 * @param {import("./links.js").Address} address
 * @returns {Promise<Screen>}
 */
export async function showGame(app, listing, address) {
  const { about, createBoard } = await loadView(listing.name);
  const { unit } = listing;
  const leaving = new AbortController();
  const { signal } = leaving;
  const game = new Game(show, signal);
  const playback = createPlayback(game, unit, () => showBelow());
  /** Whether the next playback is to wait at its start, whatever the setting says. */
  let stepwise = false;
  /** @type {{words: string, element: HTMLElement | null}} */
  let news = { words: "null", element: null };
  /** @type {((review: import("./engine.js").Review) => void) | null} */
  let showReview = null;
  /** @type {((improvement: import("./engine.js").Improvement) => void) | null} */
  let showImprovement = null;
  /** @type {HTMLDialogElement | null} The dialog that a preview leads back to. */
  let previewer = null;
  /** The move that the board points at, as JSON. */
  let pointed = "null";

  /**
   * A command of the player's, which halts any playback. Fails if the engine refuses it.
   * @param {Command} command
   * @param {boolean} [paused] For a playback that it leads to.
   */
  function attempt(command, paused = false) {
    playback.hold(true);
    stepwise = paused;
    return game.obey(command);
  }
  /** @type {(sent: Promise<void>, isGesture?: boolean) => Promise<boolean>} Reports a refusal. */
  const accepted = (sent, isGesture = false) =>
    sent.then(
      () => true,
      (error) => {
        const illegal = error instanceof ApiError && error.kind === "illegal";
        const shown = isGesture && illegal && !game.frame.won && board.refuse;
        if (shown) board.refuse?.();
        (shown ? announce : toast)(sentence(error));
        return false;
      },
    );
  /** @param {Command} command */
  const act = (command) => accepted(attempt(command), command.do === "gesture");
  /** @param {Wish} wish */
  const ask = (wish) => act({ do: "ask", wish });
  /** @param {import("./engine.js").Request} request */
  const teach = (request) => act({ do: "teach", request });
  /** @type {(paused: boolean, terms?: import("./engine.js").Terms) => Promise<boolean>} */
  const solve = (paused, terms) => accepted(attempt({ do: "ask", wish: "solution", terms }, paused));

  /** @type {import("./improve.js").Reviewer} */
  const reviewer = {
    unit,
    act,
    preview(dialog, stretch) {
      dialog.close();
      void act({ do: "preview", ...stretch }).then((shown) => (previewer = shown ? dialog : null));
    },
  };

  /** @type {Host} */
  const host = {
    gesture: (gesture) => act({ do: "gesture", gesture }),
    compose(work, key) {
      /** @returns {Promise<Command | null>} */
      const composed = async () => {
        const { gesture, unused } = await work();
        const restarts = unused && key !== undefined && controlFor(key) === "restart";
        return gesture ? { do: "gesture", gesture } : restarts ? { do: "restart" } : null;
      };
      playback.takeOver();
      return accepted(game.obey(composed), true);
    },
    play: (moves) => act({ do: "play", moves }),
    start: (start) => act({ do: "start", ...start }),
    open: (to) => act({ do: "switch", to }),
    next: () => controls.next(),
    previous: () => act({ do: "previous" }),
    snapshots: () => game.idle().then(() => openSaves(game, unit, host.open, true)),
    setLook: (look) => accepted(game.obey({ do: "dress", look })),
    async playback(moves, show) {
      const open = game.frame.playback;
      if (open?.show === show && !open.ended) playback.hold(false);
      else await act({ do: "lay", moves, show });
    },
    follow: () => solve(true),
    game: () => game.idle().then(() => game.reply.play.game),
    setting: (name) => setting(name, about.settings),
    ...{ setSetting, sound, announce, toast, calm },
  };
  const board = createBoard(host);
  const keys = () => (typeof about.keys === "function" ? about.keys(host) : about.keys);

  /** @param {string} [text] */
  const paste = (text) => {
    /** @type {import("./transfer.js").Taker} */
    const take = {
      position: (position) =>
        attempt({ do: "start", position, origin: "pasted" }).catch((error) => {
          const kind = error instanceof ApiError && error.kind;
          // The painter shows where the fault lies.
          if (kind === "unsolvable" && board.paint) return board.paint(position);
          if (kind === "several" && board.collect) return board.collect(position);
          throw error;
        }),
      moves: (moves) => attempt({ do: "paste", moves }),
      watch: (moves, paused) => attempt({ do: "lay", moves, show: "replay" }, paused),
    };
    openPaste(take, game.frame.start.slice(0, 200), text);
  };

  /** @type {Promise<unknown> | null} */
  let goingOn = null;
  const controls = {
    undo: () => act({ do: "undo" }),
    redo: () => act({ do: "redo" }),
    restart: () => act({ do: "restart" }),
    hint: () => ask("hint"),
    learn: () => teach(game.reply.guidance ? "close" : "open"),
    lesson: () => teach("lesson"),
    practise: () => openCourse(listing.name, act).catch(report),
    rescue: () => ask("rescue"),
    cancel: () => accepted(game.obey({ do: "cancel" })),
    review: () => (showReview = openReview(reviewer)),
    improve() {
      if (game.reply.standing) showImprovement = openImprove(game.frame, reviewer);
      else void ask("improve");
    },
    // Asking again before the next game has been seen would skip it.
    next: () => (goingOn ??= act({ do: "next" }).finally(() => (goingOn = null))),
    presets: () => openPresets(listing, about, game.frame.recipe, (recipe) => host.start({ recipe })),
    help: () => openHelp(listing.title, about, keys()),
    copy: () => game.idle().then(() => copyText(game.frame.copied, "The position is copied.")),
    leave: () => (location.hash = "#/"),
    menu: () =>
      openMenu([
        board.commands ?? [],
        [
          { label: "Solve…", run: () => (game.frame.solved ? solve(false) : offerSolution(game.frame, solve)) },
          { label: "Practice…", run: controls.practise },
          { label: "Review your moves", run: controls.review },
          { label: "Improve your solution", run: controls.improve },
          { label: "Make your own position", run: () => board.paint?.() },
        ],
        [
          { label: "Saved games", run: () => openSaves(game, unit, host.open) },
          { label: "Share and copy", run: () => openCopy(game.frame, board.scramble?.()) },
          {
            label: "Print…",
            run: () =>
              game
                .idle()
                .then(() => offerPrint(listing, game.frame))
                .catch(report),
          },
          { label: "Paste a position or moves", run: () => paste() },
          { label: "Best results", run: () => openRecords([listing]) },
          { label: "Times", run: async () => (await loadTimes()).openTimes(listing, host) },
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
  const panel = createPanel(board, about, { teach, practise: controls.practise });
  const layout = createLayout(listing, about, board.element, panel.element, controls);

  /** @param {boolean} [afresh] Whether the board must point again, even at the same move. */
  function showBelow(afresh = false) {
    const { frame, coaching, guidance } = game.reply;
    const searching = coaching.waiting?.wish === "solution";
    if (searching || !playback.draw(layout.showBelow)) layout.showBelow(guidance ? null : news.element);
    panel.showNews(guidance && news.element);
    const step = coaching.hinting ? (frame.hint?.step ?? null) : (guidance?.next?.step ?? playback.next());
    if (afresh || JSON.stringify(step) !== pointed) board.hint(step);
    pointed = JSON.stringify(step);
  }

  let ticker = 0;
  function tick() {
    const { held, inspection } = game.reply.timing;
    game.clock.run(!held && !game.frame.solved && !board.waiting?.());
    layout.showTime(game.frame.millis + (game.frame.won ? 0 : game.playedMillis), inspection - game.unsentMillis);
    clearTimeout(ticker);
    if (!signal.aborted) ticker = window.setTimeout(tick, setting("speed") && game.clock.isRunning() ? 30 : 250);
  }

  /**
   * @param {PlayReply} reply
   * @param {Command | null} command
   */
  function show(reply, command) {
    const { frame, coaching } = reply;
    const moved = frame.change.kind !== "none";
    if (moved || command?.do === "dress" || command?.do === "refresh") board.draw(frame);
    board.blame?.(coaching.stuck?.cells ?? []);
    announce(frame.change.spoken);
    panel.show(reply.guidance);
    layout.draw(frame, keys());
    tick();

    const [link, { id }] = [linkToStart(frame), reply.play.slot];
    // Back may have changed the address while this reply was on its way.
    const here = readAddress().puzzle === listing.name;
    if (here && (link !== location.href || history.state?.game !== id)) history.replaceState({ game: id }, "", link);

    if (reply.notice) toast(reply.notice);
    if (reply.review) showReview?.(reply.review);
    if (reply.improvement) showImprovement?.(reply.improvement);
    if (previewer && !reply.previewing) {
      if (command?.do === "takeOver") reopen(previewer);
      previewer = null;
    }
    if (reply.queued) playback.hold(stepwise || setting("paused", COACH_SETTINGS));
    // News that has not changed keeps its buttons, which may be half pressed.
    const latest = newsOf(reply, unit);
    if (reply.hinted || JSON.stringify(latest) !== news.words) {
      news = { words: JSON.stringify(latest), element: latest && drawNews(latest, controls) };
      if (latest) announce(`${latest.head.replace(/\w$/, "$&:")} ${sentence(latest.text)} ${KEYS_FOR[latest.kind]}`);
    }
    showBelow(reply.hinted || moved);
    if (frame.won && frame.change.kind === "play" && !reply.previewing) board.celebrate?.().catch(report);
  }

  async function leave() {
    playback.hold(true);
    await game.idle();
    // A store that another program has locked must not keep the player here.
    await Promise.race([game.keepClock(), new Promise((done) => setTimeout(done, 1000))]);
    leaving.abort();
    board.destroy?.();
  }

  document.title = `${listing.title} · Unscramble`;
  fill(app, layout.element);
  await game.open(listing.name, address.opening).catch(async (error) => {
    await leave();
    throw error;
  });
  if (!layout.stage.contains(document.activeElement) && !document.querySelector("dialog[open]")) layout.stage.focus();

  /** @param {KeyboardEvent} event */
  const first = (event) => {
    const { waiting, stuck } = game.reply.coaching;
    const key = keyOf(event);
    if (key === "escape" && waiting) return (controls.cancel(), true);
    if (playback.key(event)) return true;
    if (key === "b" && stuck) return (controls.rescue(), true);
    return (!(game.frame.won && key === "n") && board.key(event)) || panel.key(event);
  };
  addEventListener("keydown", (event) => routeKey(event, first, controls), { signal });
  addEventListener(
    "paste",
    (event) => {
      const [file] = event.clipboardData?.files ?? [];
      if (event.defaultPrevented || isElsewhere(event)) return;
      // Otherwise the browser would paste it again, into the dialog.
      event.preventDefault();
      if (file) board.drop?.(file).catch(report);
      else paste(event.clipboardData?.getData("text"));
    },
    { signal },
  );
  settingEvents.addEventListener("change", () => accepted(game.obey({ do: "refresh" })), { signal });
  signal.addEventListener("abort", () => clearTimeout(ticker));
  layout.element.dataset.ready = "";

  return { leave, drop: async (file) => (await board.drop?.(file)) ?? false };
}
