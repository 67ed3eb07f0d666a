// The camera's live picture: a square from its middle, under a 3×3 guide and the colours that are being read.

import { fill, html, set } from "../shell/dom.js";
import { cssColour, gridLines, middleSquare, pointOn } from "./parts.js";
import { snapshot } from "./shots.js";

/** The pixels on a side of a frame that the engine reads. */
const SIDE = 320;

/** @type {Record<string, string | undefined>} By the name of the browser's error. */
const FAULTS = {
  NotAllowedError: "This page may not use the camera. You can allow it in the browser's settings for the site.",
  NotFoundError: "No camera was found.",
  NotReadableError: "The camera did not start. Another program may be using it.",
};

/**
 * @param {AbortSignal} signal Turns the camera off.
 * @param {(why: string) => void} fail
 */
export function createViewfinder(signal, fail) {
  const video = html("video", { playsinline: true, autoplay: true, "aria-hidden": "true" });
  video.muted = true;
  const dots = Array.from({ length: 9 }, () => html("span", { class: "scan-dot" }));
  const marks = html("div", { class: "scan-marks" }, dots);
  const still = html("div", { class: "scan-still" });
  const element = html("div", { class: "scan-finder" }, video, gridLines(middleSquare(1)), marks, still);
  /** @type {MediaStream | null} */
  let stream = null;
  let starts = 0;

  function stop() {
    starts++;
    for (const track of stream?.getTracks() ?? []) track.stop();
    video.srcObject = stream = null;
  }
  signal.addEventListener("abort", stop);

  const cameras = async () =>
    (await navigator.mediaDevices.enumerateDevices()).filter((it) => it.kind === "videoinput");

  /**
   * @param {MediaTrackConstraints} [which]
   * @returns {Promise<{mirrored: boolean, several: boolean} | null>} Null if it did not start.
   */
  async function start(which = { facingMode: "environment" }) {
    stop();
    const own = starts;
    if (!navigator.mediaDevices)
      return (fail("A browser gives its camera only to a page on https or localhost."), null);
    try {
      const opened = await navigator.mediaDevices.getUserMedia({ video: { ...which, height: { ideal: 720 } } });
      const [track] = opened.getVideoTracks();
      if (own !== starts) return (track.stop(), null);
      video.srcObject = stream = opened;
      track.addEventListener("ended", () => fail("The camera has stopped."));
      // Only the picture is mirrored, for a camera that faces the player. Its frames are read as they come.
      const mirrored = track.getSettings().facingMode !== "environment";
      return { mirrored, several: (await cameras()).length > 1 };
    } catch (error) {
      if (own === starts) fail(FAULTS[/** @type {Error} */ (error).name] ?? "The camera did not start.");
      return null;
    }
  }

  return {
    element,
    start,
    stop,
    isOn: () => stream !== null,

    /** Goes over to the camera on the other side or, where they have no sides, to the next one. */
    async switchCamera() {
      const { facingMode, deviceId } = stream?.getVideoTracks()[0].getSettings() ?? {};
      if (facingMode === "environment") return start({ facingMode: "user" });
      const all = await cameras();
      const rear = all.some((it) =>
        /** @type {InputDeviceInfo} */ (it).getCapabilities?.().facingMode?.includes("environment"),
      );
      const next = all[(all.findIndex((it) => it.deviceId === deviceId) + 1) % all.length];
      return start(rear ? undefined : { deviceId: { exact: next.deviceId } });
    },

    /** What it shows now, or null before the first frame. */
    frame() {
      const { videoWidth: width, videoHeight: height } = video;
      if (video.readyState < video.HAVE_CURRENT_DATA || width === 0) return null;
      const side = Math.min(width, height);
      return snapshot(video, [(width - side) / 2, (height - side) / 2, side, side], SIDE);
    },

    /** @param {import("../shell/engine.js").Sighting | null} face */
    mark(face) {
      set(element, { "data-found": face !== null });
      if (!face) return;
      for (const [index, dot] of dots.entries()) {
        const [x, y] = pointOn(face.grid, ((index % 3) + 0.5) / 3, (Math.floor(index / 3) + 0.5) / 3);
        set(dot, { "--x": x, "--y": y, "--seen": cssColour(face.stickers[index]) });
      }
    },

    /** @param {import("../shell/dom.js").Child} content Shown in place of the picture. */
    cover: (content) => void fill(still, content),
  };
}
