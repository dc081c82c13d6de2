// Plays the sounds that the game has computed. src/app/audio/web_speaker.rs imports these functions.

/** A browser allows sound only after the player has done something. @type {AudioContext | null} */
let context = null;
/** @type {AudioBuffer[]} */
const sounds = [];

for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => (context ??= new AudioContext()).resume(), { capture: true });
}

/** Keeps a sound, and returns its index. @param {Float32Array} samples @param {number} sampleRate */
export function addSound(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  return sounds.push(buffer) - 1;
}

/** @param {number} index @param {number} gain */
export function playSound(index, gain) {
  // A context that is not running would save the sounds up, and play them all at once later.
  if (context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer: sounds[index] });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
