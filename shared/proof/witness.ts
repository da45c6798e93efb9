// What one client saw of a hand with its own eyes, to hold against the record afterwards.

import { z } from "zod";
import { at } from "../base/lists.ts";
import { tilesLeft } from "../game/live-wall.ts";
import { hex256, resultSchema } from "../game/record.ts";
import { recordResult } from "../game/recording.ts";
import type { HandView, PlayerView } from "../game/view.ts";
import { formatTile } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";
import { playerCommitment } from "../wall/commitment.ts";
import { shuffleSchema } from "../wall/shuffles.ts";
import { commitmentListSchema, signedPromiseSchema } from "./promise.ts";
import { formatHeld } from "./reasons.ts";
import { hasGoodSignature } from "./signature.ts";

const TILE_GROUPS = "([1-9]+[mps]|[1-7]+z|[1-8]+f)";
const DISCARD = "[0-3]:[1-9]\\d?:([1-9][mps]|[1-7]z)";

const entrySchema = z.object({ commitments: z.array(hex256).readonly(), value: hex256 });
export type EventEntry = z.output<typeof entrySchema>;

/** Plain JSON. Browsers store it and receipts hold it, so it only gains optional fields. */
export const witnessSchema = z.object({
  terms: z.object({ game: z.string(), hand: z.int().min(1), shuffle: shuffleSchema, flowers: z.boolean() }),
  seat: z.literal(WINDS),
  commitment: hex256,
  /** Everyone's commitments by seat, as first shown. */
  list: commitmentListSchema.length(4).optional(),
  promise: signedPromiseSchema.optional(),
  /** This client's own random value. */
  value: hex256.optional(),
  revealed: z.boolean().optional(),
  /** In a duplicate event: the commitments that this client was shown before it joined, and the value that it then gave. */
  entry: entrySchema.optional(),
  /** In a duplicate event that its person entered on another device, or too late for this board to hold its value. */
  enteredElsewhere: z.boolean().optional(),
  /** In a duplicate event: the value that this client committed to as the round began. */
  round: z.object({ entrant: z.int().min(0), value: hex256 }).optional(),
  /** The server later showed another commitment or list for the same hand. */
  contradicted: z.boolean().optional(),
  /** The first that it signed for that. */
  otherPromise: signedPromiseSchema.optional(),
  /** The table later went back to before a moment of this hand that it had shown. */
  wentBack: z.boolean().optional(),
  /** The own tiles each time that they changed, with the tiles then left in the wall. */
  sightings: z.array(
    z.tuple([
      z.int(),
      z
        .string()
        .max(80)
        .regex(new RegExp(`^${TILE_GROUPS}*(\\+${TILE_GROUPS})?$`)),
    ]),
  ),
  /** Every discard that was shown, as `discardsIn` writes them, with spaces between. */
  discards: z
    .string()
    .max(4000)
    .regex(new RegExp(`^${DISCARD}( ${DISCARD})*$`))
    .optional(),
  /** An earlier release stored the text of `describeResult`. */
  result: resultSchema.or(z.string().max(1000)).optional(),
  /** `accountOf` the hand as it was first served. */
  account: hex256.optional(),
  /** When its wall was first missed in the public log, in milliseconds since 1970. */
  unloggedSince: z.number().optional(),
  /** Once its wall is found there: how often this browser had seen the log change. */
  loggedAfter: z.int().optional(),
});
export type Witness = Readonly<z.output<typeof witnessSchema>>;

/** The witness itself if it fits its schema. Otherwise what does, so that nonsense from a server spoils no receipt. */
export function wellFormedPart(witness: Witness): Witness | undefined {
  const { error } = witnessSchema.safeParse(witness);
  if (!error) return witness;
  const sound = Object.entries(witness).filter(
    ([field]) => !error.issues.some(({ path }) => path[0] === field),
  );
  return witnessSchema.safeParse({ sightings: [], ...Object.fromEntries(sound) }).data;
}

/** What the table shows at one moment. */
export interface Shown
  extends Pick<
    Witness,
    "terms" | "seat" | "commitment" | "list" | "promise" | "entry" | "enteredElsewhere" | "round"
  > {
  readonly view?: PlayerView;
}

/** Gives the same object back if there is nothing new. What was seen first is never overwritten. */
export function observe(before: Witness | undefined, { view, list, promise, ...first }: Shown): Witness {
  let witness = before ?? { ...first, sightings: [] };
  const otherList = list && witness.list && list.join() !== witness.list.join();
  const contradicts = first.commitment !== witness.commitment || otherList;
  if (contradicts && !witness.contradicted) witness = { ...witness, contradicted: true };
  if (contradicts && promise && !witness.otherPromise) witness = { ...witness, otherPromise: promise };
  if (!contradicts && promise && !witness.promise) witness = { ...witness, promise };
  if (list && !witness.list) witness = { ...witness, list };
  return view ? observePlay(witness, view) : witness;
}

function observePlay(before: Witness, view: PlayerView): Witness {
  let witness = before;
  const tiles = ownTiles(view);
  if (tiles !== witness.sightings.at(-1)?.[1]) {
    witness = { ...witness, sightings: [...witness.sightings, [tilesLeft(view.wall), tiles]] };
  }
  const discards = [...new Set([...(witness.discards?.split(" ") ?? []), ...discardsIn(view)])].join(" ");
  if (discards !== (witness.discards ?? "")) witness = { ...witness, discards };
  return view.result && !witness.result ? { ...witness, result: recordResult(view.result) } : witness;
}

export function ownCommitment({ terms, seat, value }: Witness): string | undefined {
  return value && playerCommitment(terms, seat, value);
}

/** A value may be shown only for the one list that was saved, if that holds it and the server has signed it. */
export function mayReveal(witness: Witness): boolean {
  const { list, seat, promise, contradicted, revealed } = witness;
  const own = ownCommitment(witness);
  if (own === undefined || list?.[seat] !== own || contradicted || revealed) return false;
  return promise !== undefined && hasGoodSignature("promise", promise);
}

export function ownTiles({ own, seats }: PlayerView): string {
  return formatHeld({ tiles: [...own.concealed, ...at(seats, own.seat).flowers], drawn: own.drawn });
}

/** Such as `1:4:5p`, for a 5 Dots that lies fourth among South's discards. */
export function discardsIn({ seats }: HandView): string[] {
  return seats.flatMap(({ discards }, seat) =>
    discards.map((tile, index) => `${seat}:${index + 1}:${formatTile(tile)}`),
  );
}
