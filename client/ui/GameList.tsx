import type { JSX } from "preact";
import { at } from "../../shared/base/lists.ts";
import type { GameSummary } from "../../shared/protocol/api.ts";
import { t } from "../i18n/index.ts";
import { VerdictBadge } from "./Badge.tsx";
import { dateTime, nameOf } from "./format.ts";
import { Points } from "./Standings.tsx";

export function GameList({ games }: { games: readonly GameSummary[] }): JSX.Element {
  return (
    <ul class="listing games">
      {games.map(({ id, startedAt, status, rules, players, handsPlayed, scores, shuffles, verdict }) => (
        <li key={id}>
          <div>
            <a href={`/game/${id}`}>
              {players.map((who, player) => (
                <span key={player} class={at(scores, player) === Math.max(1, ...scores) ? "leader" : ""}>
                  <bdi>{nameOf(who)}</bdi> <Points value={at(scores, player)} />
                </span>
              ))}
            </a>
            <small>
              {[
                dateTime(startedAt),
                t.game.progress(handsPlayed, rules.hands),
                t.game.statuses[status],
                ...shuffles.map(t.shuffle.describe),
              ].join(" · ")}
            </small>
          </div>
          {verdict && <VerdictBadge verdict={verdict} />}
        </li>
      ))}
    </ul>
  );
}
