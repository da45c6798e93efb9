// Before a duplicate round is seated: those present commit, the server signs each board's promise, and they reveal.
import { at, range } from "../../shared/base/lists.ts";
import { boardPromise, commitmentsOf, revealedValues } from "../../shared/proof/promise.ts";
import type { Signer } from "../../shared/proof/signature.ts";
import type { CeremonyReport } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import type { Contribution } from "../../shared/wall/origin.ts";
import { digest } from "../base/secrets.ts";
import type { RoundCeremony, StoredEvent } from "../store/events.ts";
import type { TableTerms } from "../table/terms.ts";

export interface CeremonyMoment {
  /** In milliseconds since 1970. */
  readonly now: number;
  /** Milliseconds for each of the two steps. */
  readonly limit: number;
  readonly signer: Signer;
}

/** Stands for the event in its boards' commitments, since records are shared and the event's own id is its link. */
export const boardsId = (eventId: string): string => digest(eventId).slice(0, 32);

const firstBoard = ({ settings }: StoredEvent, round: number): number =>
  (round - 1) * settings.settings.hands + 1;

/**
 * Begins the next round's ceremony, or closes its list if that is due. One that was begun is always carried on, even
 * after a restart: a second would give the server a choice of boards.
 */
export function advanceCeremony(event: StoredEvent, { now, limit, signer }: CeremonyMoment): RoundCeremony {
  const { id, people, rounds, commitments } = event;
  const ceremony = event.ceremony ?? { round: rounds.length + 1, until: now + limit, entrants: [] };
  const { round, until, closed } = ceremony;
  const entrants = people.map((_, number) => ceremony.entrants[number] ?? {});
  const awaited = people.some(
    ({ attends, withdrawn, pending }, number) =>
      attends === round && !withdrawn && !pending && !at(entrants, number).commitment,
  );
  if (closed || (awaited && now < until)) return ceremony;

  const { hands, shuffle } = event.settings.settings;
  // Sorted, so that their order is nobody's to choose.
  const entries = people.flatMap(({ value }) => value ?? []).sort();
  const list = { commitments: commitmentsOf(entrants), entries };
  const promises = range(hands, firstBoard(event, round)).map((hand) =>
    signer.sign(
      "promise",
      boardPromise({ game: boardsId(id), hand, shuffle }, at(commitments, hand - 1), list),
    ),
  );
  return { round, until: now + limit, entrants, closed: { entries, promises } };
}

export function isOver({ closed, entrants, until }: RoundCeremony, now: number): boolean {
  return (
    closed !== undefined && (now >= until || entrants.every(({ commitment, value }) => value || !commitment))
  );
}

/** The same commitment again changes nothing. */
export function commit(
  { ceremony }: StoredEvent,
  round: number,
  entrant: number,
  commitment: string,
): RoundCeremony {
  if (ceremony?.round !== round) throw refusal("wrong-phase", "not-taking-values");
  const earlier = ceremony.entrants[entrant]?.commitment;
  if (earlier === commitment) return ceremony;
  if (earlier || ceremony.closed) throw refusal("wrong-phase", "not-taking-values");
  return withContribution(ceremony, entrant, { commitment });
}

export function reveal(event: StoredEvent, round: number, entrant: number, value: string): RoundCeremony {
  const { ceremony } = event;
  if (ceremony?.round !== round || !ceremony.closed) throw refusal("wrong-phase", "not-taking-values");
  const commitment = playerCommitment(
    { game: boardsId(event.id), hand: firstBoard(event, round) },
    entrant,
    value,
  );
  if (commitment !== ceremony.entrants[entrant]?.commitment) throw refusal("illegal-action", "other-value");
  return withContribution(ceremony, entrant, { commitment, value });
}

function withContribution(ceremony: RoundCeremony, entrant: number, given: Contribution): RoundCeremony {
  const entrants = range(Math.max(ceremony.entrants.length, entrant + 1)).map((number) =>
    number === entrant ? given : (ceremony.entrants[number] ?? {}),
  );
  return { ...ceremony, entrants };
}

export function reportCeremony(event: StoredEvent): CeremonyReport | undefined {
  if (!event.ceremony) return undefined;
  const { round, closed } = event.ceremony;
  return { round, event: boardsId(event.id), board: firstBoard(event, round), promises: closed?.promises };
}

/** Where the tables of a round get their walls: from its ceremony if it had one, or else each from its own. */
export function wallsOfRound(event: StoredEvent): TableTerms["walls"] {
  if (!event.ceremony?.closed) return { kind: "ceremony" };
  const { round, entrants, closed } = event.ceremony;
  const number = firstBoard(event, round);
  const values = [...closed.entries, ...revealedValues(entrants)].sort();
  return {
    kind: "boards",
    first: { event: boardsId(event.id), number, values, entrants: [...entrants] },
    seeds: event.seeds.slice(number - 1, number - 1 + closed.promises.length),
    promises: closed.promises.map(({ signature }) => signature),
  };
}
