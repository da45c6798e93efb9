// This browser's part in the boards of a duplicate event's next round.
import type { EventReport } from "../../shared/protocol/events.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { savedEvent, savedRound, saveRound } from "../storage/saved.ts";
import { fetchJson } from "./api.ts";
import { randomValue } from "./random-value.ts";

/** The requests that this page has made, or is making. */
const sent = new Set<string>();

/**
 * Takes the next step for the event as it stands: says that it is here, commits, or reveals. A round has one value,
 * and the promises that were first shown, whatever the server says later.
 */
export function contributeToRound({ id, settings, rounds, played, people, ceremony }: EventReport): void {
  const entered = savedEvent(id)?.entered;
  const round = played.length + 1;
  if (!settings.duplicate || !entered || people[entered.number]?.withdrawn || round > rounds) return;
  const { token, number: entrant } = entered;
  const post = (step: string, body: object = {}): void => {
    const key = `${token} ${round} ${step}`;
    if (sent.has(key)) return;
    sent.add(key);
    // The next report tries again.
    fetchJson(`/api/events/${id}/${step}`, { token, round, ...body }).catch(() => sent.delete(key));
  };
  const before = savedRound(id, round);
  const saved =
    before?.entrant === entrant ? before : saveRound({ event: id, round, entrant, value: randomValue() });
  const { value, committed, promises } = saved;
  if (ceremony?.round !== round) post("attend");
  else if (ceremony.promises) {
    if (!promises) saveRound({ ...saved, promises: ceremony.promises });
    if (committed) post("reveal", { value });
  } else if (!promises) {
    saveRound({ ...saved, committed: true });
    post("commit", {
      commitment: playerCommitment({ game: ceremony.event, hand: ceremony.board }, entrant, value),
    });
  }
}
