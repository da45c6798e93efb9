// Who is to play an event's next round, and at which tables.
import { at } from "../../shared/base/lists.ts";
import {
  drawSeating,
  fitSeating,
  type PlannedTable,
  repeatsAt,
  type SeatingMethod,
} from "../../shared/contest/seating.ts";
import type { SeatingPreview } from "../../shared/protocol/desk.ts";
import type { EventReport } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { RandomStream, SEED_BYTES } from "../../shared/wall/random.ts";
import type { Entropy } from "../base/secrets.ts";
import type { StoredEvent } from "../store/events.ts";

export function requireNextRound({ status, played }: EventReport, round: number): void {
  if (status !== "waiting")
    throw refusal("wrong-phase", status === "playing" ? "round-in-play" : "event-over");
  if (round !== played.length + 1) throw refusal("wrong-phase", "other-round", { next: played.length + 1 });
}

/** Best first. Under check-in, those who are due but not there are `leftOut`. */
export function dueToPlay(
  { people, ceremony, settings }: StoredEvent,
  { standings }: EventReport,
): { playing: number[]; leftOut: number[] } {
  // The boards lack the value of anyone who entered after they were promised.
  const inTime = ceremony?.closed ? ceremony.entrants.length : people.length;
  const due = standings
    .map(({ number }) => number)
    .filter((number) => {
      const { withdrawn, pending, reserve } = at(people, number);
      return number < inTime && !withdrawn && !pending && !reserve;
    });
  const isThere = (number: number): boolean => !settings.checkIn || at(people, number).checkedIn === true;
  return { playing: due.filter(isThere), leftOut: due.filter((number) => !isThere(number)) };
}

function requirePlayers(event: StoredEvent, report: EventReport): number[] {
  const { playing, leftOut } = dueToPlay(event, report);
  if (playing.length === 0)
    throw refusal("wrong-phase", leftOut.length > 0 ? "nobody-checked-in" : "no-entrants");
  return playing;
}

export function drawTables(
  event: StoredEvent,
  report: EventReport,
  method: SeatingMethod,
  entropy: Entropy,
): PlannedTable[] {
  const earlier = report.played.map(({ tables }) => tables);
  const random = (): RandomStream => new RandomStream(entropy(SEED_BYTES));
  const { duplicate = false } = event.settings.settings;
  const playing = requirePlayers(event, report);
  const draw = (people: readonly number[], real?: true): PlannedTable[] =>
    people.length > 0
      ? drawSeating(method, people, earlier, duplicate, random).map((lineup) => ({ lineup, real }))
      : [];
  // Those with no device sit together. The last in the standings make their tables up to four, no-shows only at need.
  const withoutDevice = duplicate ? [] : playing.filter((number) => at(event.people, number).addedByHost);
  const others = playing.filter((number) => !withoutDevice.includes(number));
  const emptyChairs = 4 * Math.ceil(withoutDevice.length / 4) - withoutDevice.length;
  const lastResults = earlier.at(-1)?.flatMap(({ results }) => results) ?? [];
  const noShows = new Set(lastResults.flatMap(({ number, absent }) => (absent ? number : [])));
  const fillers = others
    .toReversed()
    .sort((a, b) => Number(noShows.has(a)) - Number(noShows.has(b)))
    .slice(0, emptyChairs);
  const online = others.filter((number) => !fillers.includes(number));
  return [
    ...draw(
      playing.filter((number) => !online.includes(number)),
      true,
    ),
    ...draw(online),
  ];
}

/** The tables that were drawn, with whoever has come or gone since. */
export function plannedTables(event: StoredEvent, report: EventReport): PlannedTable[] | undefined {
  const { duplicate = false } = event.settings.settings;
  return event.seating && fitSeating(event.seating.tables, dueToPlay(event, report).playing, duplicate);
}

export function previewSeating(event: StoredEvent, report: EventReport): SeatingPreview | undefined {
  const tables = plannedTables(event, report);
  if (!event.seating || !tables || report.status !== "waiting") return undefined;
  const earlier = report.played.map((round) => round.tables);
  return {
    round: report.played.length + 1,
    method: event.seating.method,
    tables: tables.map((table) => ({ ...table, repeats: repeatsAt(table, earlier) })),
  };
}

/** Throws if the round could not be seated as things stand. */
export function checkSeating(event: StoredEvent, report: EventReport): void {
  const playing = requirePlayers(event, report);
  const tables = plannedTables(event, report) ?? [];
  const short = tables.findIndex(({ real, lineup }) => real && lineup.includes(null));
  if (short >= 0) throw refusal("wrong-phase", "real-table-needs-four", { table: short + 1 });
  const withTiles = tables.flatMap(({ real, lineup }) => (real ? lineup : []));
  const stranded = playing.find(
    (number) => at(event.people, number).addedByHost && !withTiles.includes(number),
  );
  if (stranded !== undefined)
    throw refusal("wrong-phase", "no-device-online", { name: at(event.people, stranded).name });
}
