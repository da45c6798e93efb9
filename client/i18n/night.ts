import { language } from "./index.ts";

/** The words for an event's entrants, on its page and at its tables. The lobby needs none, so `t` leaves them out. */
export const night =
  language === "zh" ? (await import("./zh/night.ts")).night : (await import("./en/night.ts")).night;
