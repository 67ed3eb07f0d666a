// Short synthesised sounds.

import { setting } from "./settings.js";

/** @type {AudioContext | undefined} */
let context;

/** @param {import("./types.js").Note[]} notes */
export function sound(notes) {
  // A browser allows no sound before the first key or tap.
  if (!setting("sound") || !navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  for (const { pitch, at = 0, length = 0.08, wave = "square", volume = 0.5 } of notes) {
    const start = context.currentTime + at;
    const voice = new OscillatorNode(context, { type: wave, frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(0.12 * volume + 0.001, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
