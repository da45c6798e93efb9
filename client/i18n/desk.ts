import { language } from "./index.ts";

/** The words for the referee's desk, and for the log of what was done there. */
export const desk =
  language === "zh" ? (await import("./zh/desk.ts")).desk : (await import("./en/desk.ts")).desk;
