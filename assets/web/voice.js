// Speaks with one of the browser's own voices. The game imports this too, in src/app/audio/web_voice.rs.

/** Returns an English voice that runs on this device. Any other would send the words to a server. */
function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService && /^en\b/.test(voice.lang.replace("_", "-")));
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

// A browser starts to load its voices when it is first asked for them.
localVoice();

/** Says a sentence after those that are waiting. Returns false if there is no voice. @param {string} sentence @param {number} rate */
export function speak(sentence, rate) {
  const voice = localVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang, rate }));
  return voice !== undefined;
}

export const stopSpeaking = () => globalThis.speechSynthesis?.cancel();
