// The filters of a list of games, for whichever index is walked to make it.
import { type RawBuilder, sql } from "kysely";
import type { GameQuery } from "../../shared/protocol/api.ts";
import { defaultShuffle, shuffleKey } from "../../shared/wall/shuffles.ts";
import { ALL_TAG, cutTag } from "./follower.ts";

/** The narrowest of the filters on the shuffle, which says it all. Undefined if no shuffle could meet them all. */
export function tagOf({ mode, cut, shuffle }: GameQuery): string | undefined {
  if (shuffle) {
    const fits = (mode ?? shuffle.mode) === shuffle.mode && (!cut || cut === Reflect.get(shuffle, "cut"));
    return fits ? shuffleKey(shuffle) : undefined;
  }
  if (!cut) return mode ?? ALL_TAG;
  return !mode || "cut" in defaultShuffle(mode) ? cutTag(cut) : undefined;
}

/** The filters on time, and the page's start. `time` and `id` name the columns by which the list is ordered. */
export function inPeriod(
  { from, to, since, before, after }: GameQuery,
  time: string,
  id: string,
): RawBuilder<boolean> {
  const started = sql.ref(time);
  const conditions = [
    sql`1 = 1`,
    from && sql`${started} >= ${from}`,
    to && sql`${started} < ${`${to}T24`}`,
    since && sql`${started} >= ${since}`,
    before && sql`${started} < ${before}`,
    after && sql`(${started}, ${sql.ref(id)}) < (${sql.join(after.split("_", 2))})`,
  ];
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** Of rows that were asked for with one more than the limit. */
export function nextPage(
  rows: readonly { started_at: string; id: string }[],
  limit: number,
): string | undefined {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return last && `${last.started_at}_${last.id}`;
}
