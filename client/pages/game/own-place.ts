// Where the viewer sat in a game.
import { playerAt } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import type { GamePeople, PlaceInHand } from "../../../shared/protocol/people.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { savedWitnesses } from "../../storage/saved.ts";
import { useApi } from "../../ui/hooks.ts";

/** In the last of these hands that this browser saw from a seat. */
export function witnessedPlace({ id, hands }: GameRecord): PlaceInHand | undefined {
  const seen = Object.values(savedWitnesses(id)).findLast(({ terms }) => terms.hand <= hands.length);
  return seen && { number: seen.terms.hand, player: playerAt(seen.seat, seen.terms.hand) };
}

/** In the last hand that they played, on any device. It is `known` once the server has answered, or failed to. */
export function useOwnPlace(id: string, game?: GameRecord): { known: boolean; place?: PlaceInHand } {
  const me = savedIdentity()?.id;
  const { data, error } = useApi<GamePeople>(me && `/games/${id}/people`);
  const played = data?.people.find((person) => person.id === me)?.played;
  return {
    known: !me || data !== undefined || error !== undefined,
    place: game && (played?.findLast(({ number }) => number <= game.hands.length) ?? witnessedPlace(game)),
  };
}
