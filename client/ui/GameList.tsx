import type { JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import type { GameSummary } from "../../shared/protocol/api.ts";
import type { GamePart, PlayedGame } from "../../shared/protocol/people.ts";
import { t } from "../i18n/index.ts";
import { VerdictBadge } from "./Badge.tsx";
import { dateTime, nameOf, signed } from "./format.ts";
import { Place, Points } from "./Standings.tsx";

/** From a person's history, it has their part in it. */
type ListedGame = GameSummary & Partial<PlayedGame>;

/** Of a game that comes twice, the later copy. */
export const newestFirst = (games: readonly ListedGame[]): ListedGame[] =>
  [...new Map(games.map((game) => [game.id, game])).values()].sort((a, b) =>
    b.startedAt.localeCompare(a.startedAt),
  );

export const ratingChangeOf = ({ rating, ratingChange = 0 }: GamePart): string | undefined =>
  rating === undefined ? undefined : t.rated.change(rating, signed(ratingChange));

export function GameList({ games }: { games: readonly ListedGame[] }): JSX.Element {
  return (
    <ul class="listing games">
      {games.map((game) => (
        <Row key={game.id} game={game} />
      ))}
    </ul>
  );
}

function Row({ game }: { game: ListedGame }): JSX.Element {
  const { id, startedAt, status, rules, players, handsPlayed, scores, shuffles, verdict, part } = game;
  const partial = part && part.hands < handsPlayed;
  const notes = [
    dateTime(startedAt),
    t.game.progress(handsPlayed, rules.hands),
    t.game.statuses[status],
    ...shuffles.map(t.shuffle.describe),
    game.visibility === "private" && t.people.private,
    (part && ratingChangeOf(part)) ?? (rules.rated && t.rated.name),
    part?.left && t.people.left,
    partial && `${t.people.playedHands(part.hands)} (${signed(part.score)})`,
    part?.standInHands.length && t.people.standInHands(part.standInHands),
  ];
  const isOwn = (player: number): boolean => player === part?.player && !players[player]?.bot;
  const leads = (player: number): boolean =>
    at(scores, player) === Math.max(1, ...scores) && !(part?.left && player === part.player);
  return (
    <li>
      <div>
        <a href={`/game/${id}`}>
          {players.map((who, player) => (
            <span key={player} class={`${leads(player) ? "leader" : ""} ${isOwn(player) ? "own" : ""}`}>
              <bdi>{nameOf(who)}</bdi> <Points value={at(scores, player)} />
            </span>
          ))}
        </a>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {part?.place && (
        <span title={t.people.place(part.place)}>
          <span class="unseen">{t.result.place} </span>
          <Place place={part.place} />
        </span>
      )}
      {verdict && <VerdictBadge verdict={verdict} />}
    </li>
  );
}
