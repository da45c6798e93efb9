// One hand under a link of its own. docs/api.md describes the routes.
import { z } from "zod";
import type { Hand } from "../game/hand.ts";

/** Each gives away what those before it do. */
export const REVEALS = ["hand", "names", "game"] as const;
export type Reveals = (typeof REVEALS)[number];

export const shareSchema = z.strictObject({ reveals: z.enum(REVEALS).default("hand") });

export interface SharedHand {
  /** Its seats have no names, unless the sharer chose so. Its wall says nothing of where it came from. */
  readonly hand: Hand;
  /** Only if the sharer chose so. */
  readonly game?: { readonly id: string; readonly number: number };
}
