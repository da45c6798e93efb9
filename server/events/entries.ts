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

const skeleton = (text: string): string => unhomoglyph(text.normalize("NFKD"));

/**
 * By Unicode's table of confusable characters, with and without case: Cyrillic В is like B, but в is not like b.
 * Plain ASCII must match letter for letter and in its case, so that Ian and Lan, or Amie and Arnie, can both play.
 */
function lookAlike(one: string, other: string): boolean {
  const asTyped = skeleton(one) === skeleton(other);
  if (/^\p{ASCII}*$/u.test(one + other)) return asTyped && one.length === other.length;
  return asTyped || skeleton(nameKey(one)) === skeleton(nameKey(other));
}

/** The name to enter under. Someone who has withdrawn keeps theirs if they are in the standings. */
export function freeName(newcomer: Newcomer, { people, standings }: EventReport, limits: Limits): string {
  const all = people.map(({ name }) => name);
  const name = newcomer.distinctName ? distinctName(newcomer.name, all, limits.nameLength) : newcomer.name;
  const taken = people.filter(
    ({ withdrawn }, number) => !withdrawn || standings.some((row) => row.number === number),
  );
  const namesake = taken.find((other) => nameKey(other.name) === nameKey(name));
  if (namesake) throw refusal("bad-input", namesake.addedByHost ? "name-added-by-host" : "name-taken");
  const twin = taken.find((other) => lookAlike(other.name, name));
  if (twin) throw refusal("bad-input", "name-looks-alike", { other: twin.name });
  return name;
}

/**
 * The row that a name alone is enough for. A guest who shows no token is known by nothing else. A name that a host
 * typed in is anyone's until it has had a seat, and after that once a host has removed it.
 */
export function rowForName(
  { people }: StoredEvent,
  report: EventReport,
  name: string,
  person?: string,
): number | undefined {
  const number = people.findLastIndex((entrant) => nameKey(entrant.name) === nameKey(name));
  const entrant = people[number];
  if (!entrant || entrant.person) return undefined;
  if (!entrant.addedByHost) return entrant.withdrawn && !person ? number : undefined;
  const hasSat = report.played.some(({ tables }) => tables.flatMap(everyoneAt).includes(number));
  return entrant.withdrawn || !hasSat ? number : undefined;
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
