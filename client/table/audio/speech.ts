import { at, maxBy } from "../../../shared/base/lists.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { language } from "../../i18n/index.ts";
import { preferences } from "../../storage/preferences.ts";

/** So that the four seats can be told apart. */
const PITCHES = [1, 1.25, 0.8, 1.45];
/** Cantonese voices are tagged as Chinese too. */
const VOICE_TAGS = { en: /^en\b/i, zh: /^(zh(?![-_]HK)|cmn)/i };

const speech = "speechSynthesis" in globalThis ? speechSynthesis : undefined;

/** One on the device, if there is one, since it speaks at once. */
export function findVoice(): SpeechSynthesisVoice | undefined {
  const voices =
    speech?.getVoices().filter(({ lang }) => VOICE_TAGS[language].test(lang.replace("_", "-"))) ?? [];
  return maxBy(voices, (voice) => 2 * Number(voice.localService) + Number(voice.default));
}

/** Says nothing where the browser has no voice in the page's language. */
export function speak(text: string, seat: Wind = 0): void {
  const voice = findVoice();
  if (!voice || !preferences().voice) return;
  // A call is no use once it is late.
  speech?.cancel();
  speech?.speak(
    Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      pitch: at(PITCHES, seat),
      rate: 1.1,
    }),
  );
}

// Asking makes a browser load its voices. iOS speaks only after it has done so once inside a tap.
findVoice();
addEventListener("touchend", () => speak(""), { once: true, capture: true });
