import { nameKey } from "../../shared/base/plain-text.ts";

/** The name itself if nobody has it, and otherwise "Guest 2", "Guest 3" and so on, cut to fit. */
export function distinctName(name: string, taken: readonly string[], longest: number): string {
  const keys = new Set(taken.map(nameKey));
  let found = name;
  for (let number = 2; keys.has(nameKey(found)); number++) {
    const suffix = ` ${number}`;
    // The cut must not leave half of a character that takes two units.
    const stem = name.slice(0, Math.max(0, longest - suffix.length)).replace(/\p{Cs}$/u, "");
    found = `${stem.trimEnd()}${suffix}`.trimStart();
  }
  return found;
}
