import { language } from "./index.ts";

/** The words for the review, practice and the quiz. Only those pages need them, so `t` leaves them out. */
export const study =
  language === "zh" ? (await import("./zh/study.ts")).study : (await import("./en/study.ts")).study;
