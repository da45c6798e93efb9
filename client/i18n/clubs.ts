import { language } from "./index.ts";

/** The words for clubs, seasons and the views of their standings. Only those pages need them, so `t` leaves them out. */
export const clubs =
  language === "zh" ? (await import("./zh/clubs.ts")).clubs : (await import("./en/clubs.ts")).clubs;
