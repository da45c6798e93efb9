// This browser's part in the boards of a duplicate event's next round.
import type { SignedPromise } from "../../shared/proof/promise.ts";
import { hasGoodSignature } from "../../shared/proof/signature.ts";
import type { EventEntry } from "../../shared/proof/witness.ts";
import type { CeremonyReport, EventReport } from "../../shared/protocol/events.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { type SavedRound, savedEvent, savedRounds, saveRound } from "../storage/saved.ts";
import { fetchJson } from "./api.ts";
import { randomValue } from "./random-value.ts";

/** The requests that this page has made, or is making. */
const sent = new Set<string>();

/**
 * Takes the next step for the event as it stands: says that it is here, commits, or reveals. No board gets a second
 * value, whatever the server says later, since that would give it a choice of walls.
 */
export function contributeToRound(
  id: string,
  { settings, rounds, played, people, ceremony }: EventReport,
): void {
  const { entered, entry } = savedEvent(id) ?? {};
  const round = played.length + 1;
  if (!entered || !entry || people[entered.number]?.withdrawn || round > rounds) return;
  const { token, number: entrant } = entered;
  const post = (step: string, body: object = {}): void => {
    const key = `${token} ${round} ${step}`;
    if (sent.has(key)) return;
    sent.add(key);
    // The next report tries again.
    fetchJson(`/api/events/${id}/${step}`, { token, round, ...body }).catch(() => sent.delete(key));
  };
  const before = savedRounds(id)[round];
  // Made before it is needed, so that two tabs agree on it.
  const saved =
    before?.promises || before?.entrant === entrant
      ? before
      : saveRound(id, { round, entrant, value: randomValue() });
  const { value } = saved;
  if (ceremony?.round !== round) post("attend");
  else if (saved.entrant !== entrant || (!saved.promises && ceremony.board <= lastPromised(id))) return;
  else if (!ceremony.promises && !saved.promises) {
    saveRound(id, { ...saved, committed: true });
    const commitment = playerCommitment({ game: ceremony.event, hand: ceremony.board }, entrant, value);
    post("commit", { commitment });
  } else if (ceremony.promises && saved.committed) {
    const good = saved.promises ?? promisesOf(ceremony, entry, settings.hands);
    if (!good) return;
    saveRound(id, { ...saved, promises: good });
    post("reveal", { value });
  }
}

/** The number of the last board for which a value was revealed. */
function lastPromised(id: string): number {
  const boardsOf = ({ promises = [] }: SavedRound): number[] => promises.map(({ hand }) => hand);
  return Math.max(0, ...Object.values(savedRounds(id)).flatMap(boardsOf));
}

/** Only if they are signed, and are for the round's boards as those were committed to before this browser joined. */
function promisesOf(
  { board, promises = [] }: CeremonyReport,
  entry: EventEntry,
  hands: number,
): readonly SignedPromise[] | undefined {
  const fits = (promise: SignedPromise, index: number): boolean =>
    promise.hand === board + index &&
    promise.commitment === entry.commitments[promise.hand - 1] &&
    hasGoodSignature("promise", promise);
  return promises.length > 0 && promises.length === hands && promises.every(fits) ? promises : undefined;
}
