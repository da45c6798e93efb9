// Codes that people read out, write down and type.
import { randomInt } from "node:crypto";
import { range } from "../../shared/base/lists.ts";
import { nameKey } from "../../shared/base/plain-text.ts";
import { digest } from "../base/secrets.ts";

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Each group has 20 bits. */
export const newCode = (groups: number): string =>
  range(groups)
    .map(() =>
      range(4)
        .map(() => SYMBOLS[randomInt(SYMBOLS.length)])
        .join(""),
    )
    .join("-");

/** The same however the code is typed. */
export const codeHash = (typed: string): string =>
  digest(
    nameKey(typed)
      .replace(/[^a-z\d]/g, "")
      .replaceAll("o", "0")
      .replace(/[il]/g, "1"),
  );
