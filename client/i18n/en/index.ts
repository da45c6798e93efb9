import { audit } from "./audit.ts";
import { play } from "./play.ts";

export const en = { ...play, ...audit };
