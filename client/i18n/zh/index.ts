import type { Strings } from "../en/index.ts";
import { audit } from "./audit.ts";
import { contest } from "./contest.ts";
import { learn } from "./learn.ts";
import { play } from "./play.ts";

export const zh: Strings = { ...play, ...audit, ...learn, ...contest };
