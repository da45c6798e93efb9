// Who may enter an event, and under what name.
import unhomoglyph from "unhomoglyph";
import { countWhere } from "../../shared/base/lists.ts";
import { nameKey } from "../../shared/base/plain-text.ts";
import { everyoneAt } from "../../shared/contest/lineup.ts";
import type { EventReport } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Newcomer } from "../../shared/protocol/settings.ts";
import type { Limits } from "../base/limits.ts";
import type { StoredEvent } from "../store/events.ts";
import { distinctName } from "../table/distinct-name.ts";

/** Unicode's skeletons, taken before and after case is dropped: Cyrillic В is like B, but в is not like b. */
const looksOf = (name: string): string[] =>
  [nameKey(name), name.normalize("NFKC")].map((text) => nameKey(unhomoglyph(text.normalize("NFD"))));

/** The name to enter under. Someone who has withdrawn keeps theirs if they are in the standings. */
export function freeName(newcomer: Newcomer, { people, standings }: EventReport, limits: Limits): string {
  const all = people.map(({ name }) => name);
  const name = newcomer.distinctName ? distinctName(newcomer.name, all, limits.nameLength) : newcomer.name;
  const taken = people.filter(
    ({ withdrawn }, number) => !withdrawn || standings.some((row) => row.number === number),
  );
  if (taken.some((other) => nameKey(other.name) === nameKey(name))) throw refusal("bad-input", "name-taken");
  const looks = looksOf(name);
  const twin = taken.find((other) => looksOf(other.name).some((look, index) => look === looks[index]));
  if (twin) throw refusal("bad-input", "name-looks-alike", { other: twin.name });
  return name;
}

/** A guest who shows no token is known by their name alone. */
export function withdrawnGuest({ people }: StoredEvent, { name }: Newcomer): number | undefined {
  const number = people.findLastIndex((entrant) => nameKey(entrant.name) === nameKey(name));
  const entrant = people[number];
  return entrant?.withdrawn && !entrant.person ? number : undefined;
}

export function refuseIfEventFull({ people }: StoredEvent, limits: Limits, isNew: boolean): void {
  const limit = limits.eventPlayers;
  if (countWhere(people, ({ withdrawn }) => !withdrawn) >= limit || (isNew && people.length >= 2 * limit))
    throw refusal("limit", "event-full", { limit });
}

/** How many rounds have begun, or have their boards promised. */
export const roundsFixed = ({ ceremony, rounds }: StoredEvent): number =>
  ceremony?.closed ? ceremony.round : rounds.length;

/** Whether someone who enters now can still be seated at the start of a round. */
export const hasRoundsToSeat = (event: StoredEvent): boolean => roundsFixed(event) < event.settings.rounds;

/** Those who would be in the standings, with no penalty yet given. */
export function competitors({ people }: StoredEvent, played: EventReport["played"]): number[] {
  const seated = new Set(played.flatMap(({ tables }) => tables.flatMap(everyoneAt)));
  return people.flatMap(({ withdrawn, pending, reserve }, number) =>
    seated.has(number) || !(withdrawn || pending || reserve) ? number : [],
  );
}
