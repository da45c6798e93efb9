import { en } from "./en/index.ts";

export const t = en;
