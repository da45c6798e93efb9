import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { FAIR_BAND } from "../../../shared/audit/fair.ts";
import type { SeriesVerdict } from "../../../shared/audit/series-verdict.ts";
import type { WallVerdict } from "../../../shared/audit/wall-verdict.ts";
import { at } from "../../../shared/base/lists.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { playerAt, totalScores } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { type Finding, verifyGame } from "../../../shared/proof/verify.ts";
import { checkWitness } from "../../../shared/proof/witness.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { modeOf } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { savedWitnesses } from "../../storage/saved.ts";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { Findings } from "../../ui/Findings.tsx";
import { dateTime, nameOf, signed } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { Card, Notice, Page, Scrolls } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Standings } from "../../ui/Standings.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { HandCard } from "./HandCard.tsx";

export function GamePage({ id }: { id: string }): JSX.Element {
  const { data: game, error } = useApi(`/games/${id}`, { parse: parseRecord });
  // The browser looked for the hand's anchor before it existed.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [game]);
  if (!game) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const { hands, players, rules, status } = game;
  return (
    <Page title={t.game.title}>
      <p class="hint">
        {[dateTime(game.startedAt), t.game.progress(hands.length, rules.hands), t.game.statuses[status]].join(
          " · ",
        )}
      </p>
      <Audit game={game} />
      <div class="columns">
        {hands.length > 0 && <Proof game={game} />}
        <Card title={status === "finished" ? t.result.standings : t.result.score}>
          <Standings
            names={players.map(nameOf)}
            scores={totalScores(hands.map(({ result }) => result.payments))}
          />
        </Card>
      </div>
      {hands.map((hand) => (
        <HandCard key={hand.number} game={game} hand={hand} />
      ))}
    </Page>
  );
}

function Audit({ game }: { game: GameRecord }): JSX.Element {
  const { walls, series, luck } = useMemo(() => auditGame(game), [game]);
  if (!series) return <p class="caution">{t.game.noHands}</p>;
  const seated = game.hands.flatMap(({ players }) => players);
  return (
    <>
      <Mixing game={game} series={series} judged={walls} />
      {luck && (
        <Card title={t.luck.title}>
          <LuckSummary
            luck={luck}
            nameOf={(name) => nameOf(seated.find((player) => player.name === name) ?? { name })}
          />
        </Card>
      )}
    </>
  );
}

function Mixing({
  game,
  series,
  judged,
}: {
  game: GameRecord;
  series: SeriesVerdict;
  judged: readonly WallVerdict[];
}): JSX.Element {
  const plot = useMemo(
    () =>
      wallsPlot(
        judged.map(({ piles }) => piles),
        t.game.hand,
      ),
    [game],
  );
  const chosen =
    series.verdict === "suspect" &&
    game.hands.some(({ wall }) => !modeOf(wall.shuffle).isUniform(wall.shuffle));
  return (
    <Card title={t.mixing.title}>
      <SeriesSummary series={series} />
      {chosen && <p class="caution">{t.mixing.chosen}</p>}
      <Chart title={t.game.chart} name="energy-by-hand" options={plot} />
      <p class="hint">{t.game.explanation(FAIR_MEAN_ENERGY.toFixed(2), FAIR_BAND.low, FAIR_BAND.high)}</p>
      <HandTable game={game} judged={judged} />
    </Card>
  );
}

function Proof({ game }: { game: GameRecord }): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>();
  const verify = (): void => {
    const ended = Object.values(savedWitnesses(game.id)).filter(
      ({ terms }) => game.status !== "playing" || terms.hand <= game.hands.length,
    );
    const all = [...verifyGame(game), ...ended.flatMap((witness) => checkWitness(game, witness))];
    setFindings([...new Map(all.map((finding) => [JSON.stringify(finding), finding])).values()]);
  };
  return (
    <Card title={t.proof.title}>
      <p>{game.hands.some(({ wall }) => wall.board) ? t.proof.boards : t.proof.explanation}</p>
      {findings && <Findings findings={findings} />}
      <div class="row">
        <button type="button" class="primary" onClick={verify}>
          {t.proof.verifyAll}
        </button>
      </div>
      <p class="row">
        <a href={`/api/games/${game.id}`} download={`xipai-${game.id}.json`}>
          {t.game.download}
        </a>
        <a href={`/api/games/${game.id}/walls.csv`}>{t.game.downloadCsv}</a>
        {game.rules.duplicate && <a href={`/api/games/${game.id}/hands.txt`}>{t.duplicate.export}</a>}
      </p>
    </Card>
  );
}

function HandTable({
  game: { hands },
  judged,
}: {
  game: GameRecord;
  judged: readonly WallVerdict[];
}): JSX.Element {
  return (
    <Scrolls label={t.game.piles}>
      <table class="hands">
        <thead>
          <tr>
            <th>{t.game.hand}</th>
            <th>{t.shuffle.title}</th>
            <th class="number">{t.game.piles}</th>
            <th class="number">{t.game.mean}</th>
            <th class="number">{t.game.versusFair}</th>
            <th>{t.game.alone}</th>
            <th>{t.game.outcome}</th>
          </tr>
        </thead>
        <tbody>
          {hands.map(({ number, players, wall, result }, index) => {
            const { piles, meanEnergy, verdict } = at(judged, index);
            const { win } = result;
            return (
              <tr key={number}>
                <td>
                  <a href={`#hand-${number}`}>{`${number} · ${t.round(number)}`}</a>
                </td>
                <td>{t.shuffle.describe(wall.shuffle)}</td>
                <td class="number">{piles.join(" · ")}</td>
                <td class="number">{meanEnergy.toFixed(1)}</td>
                <td class="number">{signed(meanEnergy - FAIR_MEAN_ENERGY, 1)}</td>
                <td>
                  <VerdictBadge verdict={verdict} />
                </td>
                <td>
                  {win
                    ? t.game.outcomeOf(nameOf(at(players, playerAt(win.seat, number))), win.total)
                    : t.result.drawn}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scrolls>
  );
}
