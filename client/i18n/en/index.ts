import { access } from "./access.ts";
import { audit } from "./audit.ts";
import { contest } from "./contest.ts";
import { errors } from "./errors.ts";
import { learn } from "./learn.ts";
import { people } from "./people.ts";
import { play } from "./play.ts";
import { room } from "./room.ts";
import { shufflePlayer } from "./shuffle-player.ts";
import { table } from "./table.ts";

export const en = {
  ...play,
  ...room,
  ...table,
  ...errors,
  ...audit,
  ...learn,
  ...contest,
  ...people,
  ...access,
  ...shufflePlayer,
};

/** Every language has exactly these. */
export type Strings = typeof en;
