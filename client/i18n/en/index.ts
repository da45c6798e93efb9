import { audit } from "./audit.ts";
import { contest } from "./contest.ts";
import { learn } from "./learn.ts";
import { play } from "./play.ts";

export const en = { ...play, ...audit, ...learn, ...contest };

/** Every language has exactly these. */
export type Strings = typeof en;
