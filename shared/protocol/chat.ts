// Chat in private rooms and in events. docs/api.md describes the routes.
import { z } from "zod";
import { MAX_CHAT_LENGTH } from "./constants.ts";
import { labelSchema } from "./settings.ts";

export const chatLineSchema = z.strictObject({ text: labelSchema("line", MAX_CHAT_LENGTH) });

export interface ChatLine {
  /** In milliseconds since 1970. */
  readonly at: number;
  /** The same for all of one person's lines, so that they can be muted. Only someone who knows their id can tie it to that. */
  readonly author: string;
  readonly name: string;
  readonly text: string;
  /** Said from no seat of the room. */
  readonly spectator?: true;
  /** Said by the event's host, whose name an entrant may share. */
  readonly host?: true;
  readonly mine?: true;
}

export interface Chat {
  /** Oldest first. */
  readonly lines: readonly ChatLine[];
}
