// Keeps the screen on while the player's hands are on a real puzzle.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function keepAwake(signal) {
  async function request() {
    if (document.hidden) return;
    // A browser may refuse, as on a low battery. The screen then sleeps as usual.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) void lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // A hidden tab loses its lock.
  document.addEventListener("visibilitychange", request, { signal });
  void request();
}
