import { language } from "./index.ts";

/** The words for what the browser itself finds in a hand, a file or a proof. They are many, so `t` leaves them out. */
export const checks =
  language === "zh" ? (await import("./zh/checks.ts")).checks : (await import("./en/checks.ts")).checks;
