import { countWhere } from "../../shared/base/lists.ts";
import type { EventReport } from "../../shared/protocol/events.ts";

const REFRESH_MS = 3000;
const CEREMONY_REFRESH_MS = 1000;
const TABLES_AT_FULL_RATE = 8;

/** Asks for an event's report only if it differs from this one. */
export const reportPollPath = ({ id, version = "" }: EventReport): string => `/events/${id}?since=${version}`;

/** While many tables play, the next round is far off, and someone who has a seat in this one can wait longer for news. */
export function reportPollMs(event?: EventReport): number {
  if (event?.ceremony) return CEREMONY_REFRESH_MS;
  const tables = event?.played.at(-1)?.tables ?? [];
  const { host, number = -1 } = event?.you ?? {};
  if (host || !tables.some(({ lineup }) => lineup.includes(number))) return REFRESH_MS;
  const playing = countWhere(tables, ({ finished }) => !finished);
  return REFRESH_MS * Math.max(1, Math.floor(playing / TABLES_AT_FULL_RATE));
}
