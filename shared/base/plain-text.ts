// What people type, without the characters that nobody can see.
import { once } from "./once.ts";

// Emoji and Persian need some of those characters. A literal would need a newer compiler target for its flag.
const NEEDED = String.raw`\p{RGI_Emoji}|(?<=\p{sc=Arabic})\u200C(?=\p{sc=Arabic})`;
const INVISIBLE = String.raw`[\p{Default_Ignorable_Code_Point}\p{Cf}\uFFFC]`;
const neededOrInvisible = once(() => new RegExp(`(${NEEDED})|${INVISIBLE}`, "gv"));
const anyInvisible = once(() => new RegExp(INVISIBLE, "gu"));
const BLANKS = /[\s\u2800\u{1D159}]+/gu;

/** Composed, with single plain spaces, and with no invisible character that the text does not need. */
export function plainText(text: string): string {
  // Matching emoji is slow, and most text has nothing invisible.
  const visible = text.search(anyInvisible()) < 0 ? text : text.replace(neededOrInvisible(), "$1");
  return visible.replace(BLANKS, " ").trim().normalize("NFC");
}

/** The same for two names that differ only in case, width or invisible characters. */
export function nameKey(name: string): string {
  return plainText(name.replace(anyInvisible(), "").normalize("NFKC")).toLowerCase();
}
