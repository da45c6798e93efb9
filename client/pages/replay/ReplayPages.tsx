import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seatOf } from "../../../shared/game/match.ts";
import type { SharedHand } from "../../../shared/protocol/shares.ts";
import { readSeatings, type TournamentBoard } from "../../../shared/protocol/tournaments.ts";
import type { Seating } from "../../../shared/review/players.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { useApi } from "../../ui/hooks.ts";
import { Notice, Page } from "../../ui/Page.tsx";
import { programName } from "../events/program-name.ts";
import { useOwnPlace } from "../game/own-place.ts";
import { ProofBadge } from "../proof/ProofBadge.tsx";
import { StoredProof } from "../proof/StoredProof.tsx";
import { useStoredGame } from "../proof/use-stored-game.ts";
import { Replay } from "./Replay.tsx";
import { gameItems, type ReplayItem, singleItem } from "./sources.tsx";

function Loaded({
  hands,
  hand,
  error,
  badge,
  mine,
}: {
  hands?: readonly ReplayItem[];
  hand: number;
  error?: string;
  badge?: ComponentChildren;
  mine?: Seating;
}): JSX.Element {
  if (!hands) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  return hands[hand - 1] ? (
    <Replay hands={hands} firstHand={hand} badge={badge} mine={mine} />
  ) : (
    <Notice title={t.replay.notEnded} />
  );
}

export function StoredReplay({ id, hand }: { id: string; hand: number }): JSX.Element {
  const stored = useStoredGame(id);
  const { game, error, proof } = stored;
  const hands = useMemo(() => game && gameItems(game, true), [game]);
  const { known, place } = useOwnPlace(id, game);
  const mine = place && { hand: place.number, seat: seatOf(place.player, place.number) };
  const badge = proof && (
    <ProofBadge proof={proof}>
      <StoredProof {...stored} />
    </ProofBadge>
  );
  return <Loaded hands={known ? hands : undefined} hand={hand} error={error} badge={badge} mine={mine} />;
}

/** It opens at the win. */
export function SharedReplay({ id }: { id: string }): JSX.Element {
  const { data, error } = useApi<SharedHand>(`/shares/${id}`);
  const hands = useMemo(() => {
    if (!data) return undefined;
    const seats = WINDS.map((seat) => ({
      ...data.hand.seats[seat],
      name: data.hand.seats[seat]?.name || t.winds[seat],
    }));
    const item = singleItem({ ...data.hand, seats }, t.share.shared);
    return [{ ...item, handNumber: data.game?.number ?? item.handNumber }];
  }, [data]);
  if (!data || !hands) return <Loaded hand={1} error={error} />;
  const { hand, game } = data;
  const toGame = game && (
    <a class="chip" href={`/game/${game.id}`}>
      {t.share.choices.game}
    </a>
  );
  // Of a name that a query has twice, the first counts.
  const start = `${location.search}&move=end&seat=${hand.result.win?.seat}`;
  return <Replay hands={hands} firstHand={1} badge={toGame} start={start} />;
}

/** One wall of a tournament, in each of its seatings. */
export function BoardReplay({ board, hand }: { board: string; hand: number }): JSX.Element {
  const { data, error } = useApi<TournamentBoard>(`/tournaments/${board}`);
  const hands = useMemo(
    () =>
      data &&
      readSeatings(data).map((played, index) => {
        const seats = played.seats.map((seat) => ({ ...seat, name: programName(seat.name) }));
        const names = seats.map(({ name }) => name).join(" · ");
        return singleItem(
          { ...played, seats },
          `${index + 1}. ${names}`,
          `/tournament/${board}/${index + 1}`,
        );
      }),
    [data],
  );
  const [id, round] = board.split("/");
  const back = (
    <a class="chip" href={`/tournament/${id}?round=${round}`}>
      {t.tournament.back}
    </a>
  );
  return <Loaded hands={hands} hand={hand} error={error} badge={back} />;
}
