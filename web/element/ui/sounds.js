/** The sounds of play, made from a few oscillators. */

/** Each note is its start and its length in seconds, and the pitches that it glides between. */
const SOUNDS = /** @type {Record<string, {wave: OscillatorType, notes: number[][]}>} */ ({
  reveal: { wave: "sine", notes: [[0, 0.05, 620, 520]] },
  opening: { wave: "sine", notes: [[0, 0.16, 420, 840]] },
  flag: { wave: "triangle", notes: [[0, 0.08, 660, 990]] },
  unflag: { wave: "triangle", notes: [[0, 0.08, 740, 440]] },
  lost: { wave: "sawtooth", notes: [[0, 0.55, 130, 32]] },
  right: {
    wave: "triangle",
    notes: [659, 988].map((pitch, at) => [at * 0.08, 0.18, pitch, pitch]),
  },
  wrong: { wave: "triangle", notes: [[0, 0.25, 220, 150]] },
  won: {
    wave: "triangle",
    notes: [523, 659, 784, 1047].map((pitch, at) => [at * 0.09, 0.32, pitch, pitch]),
  },
});
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let context;

/** @param {string} cue */
export function sound(cue) {
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(() => {}); // a browser may hold sound back until it is sure of a press
  const { wave, notes } = SOUNDS[cue];
  for (const [delay, length, from, to] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: wave });
    const loudness = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
