import type { JSX } from "preact";
import { FAIR_BAND, FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { at, sum } from "../../../shared/base/lists.ts";
import { playerAt, totalScores } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { t } from "../../i18n/index.ts";
import { dateTime, signed } from "../parts/format.ts";
import { useApi } from "../parts/hooks.ts";
import { Card, Notice, Page } from "../parts/Page.tsx";
import { Standings } from "../parts/Standings.tsx";
import { EnergyChart } from "./EnergyChart.tsx";

export function GamePage({ id }: { id: string }): JSX.Element {
  const { data: game, error } = useApi<GameRecord>(`/games/${id}`);
  if (!game) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const { hands, players, rules, status } = game;
  return (
    <Page title={t.game.title}>
      <p class="hint">
        {[dateTime(game.startedAt), t.game.progress(hands.length, rules.hands), t.game.statuses[status]].join(
          " · ",
        )}
      </p>
      <Card title={t.game.chart}>
        <p>{t.game.explanation(FAIR_MEAN_ENERGY.toFixed(2), FAIR_BAND.low, FAIR_BAND.high)}</p>
        {hands.length === 0 ? <p class="caution">{t.game.noHands}</p> : <EnergyChart hands={hands} />}
        {hands.length > 0 && <HandTable game={game} />}
      </Card>
      <Card title={status === "finished" ? t.result.standings : t.result.score}>
        <Standings
          names={players.map(({ name }) => name)}
          scores={totalScores(hands.map(({ result }) => result.payments))}
        />
      </Card>
      <p>
        <a class="button" href={`/api/games/${id}`} download={`xipai-${id}.json`}>
          {t.game.download}
        </a>
      </p>
    </Page>
  );
}

function HandTable({ game: { hands, players } }: { game: GameRecord }): JSX.Element {
  return (
    <div class="scrolls">
      <table class="hands">
        <thead>
          <tr>
            <th>{t.game.hand}</th>
            <th>{t.shuffle.title}</th>
            <th class="number">{t.game.piles}</th>
            <th class="number">{t.game.mean}</th>
            <th class="number">{t.game.versusFair}</th>
            <th>{t.game.outcome}</th>
          </tr>
        </thead>
        <tbody>
          {hands.map(({ number, wall, result: { win } }) => (
            <tr key={number}>
              <td>{`${number} · ${t.round(number)}`}</td>
              <td>{t.shuffle.describe(wall.shuffle)}</td>
              <td class="number">{wall.piles.join(" · ")}</td>
              <td class="number">{(sum(wall.piles) / 4).toFixed(1)}</td>
              <td class="number">{signed(sum(wall.piles) / 4 - FAIR_MEAN_ENERGY, 1)}</td>
              <td>
                {win
                  ? t.game.outcomeOf(at(players, playerAt(win.seat, number)).name, win.total)
                  : t.result.drawn}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
