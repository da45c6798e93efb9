import { language } from "./index.ts";

/** The words of the operator's pages. Only those need them, so `t` leaves them out. */
export const operator =
  language === "zh"
    ? (await import("./zh/operator.ts")).operator
    : (await import("./en/operator.ts")).operator;
