import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { FAIR_BAND } from "../../../shared/audit/fair.ts";
import type { SeriesVerdict } from "../../../shared/audit/series-verdict.ts";
import type { WallVerdict } from "../../../shared/audit/wall-verdict.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { type Player, playerAt, runningTotals } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import { type Finding, verifyGame } from "../../../shared/proof/verify.ts";
import { checkWitness } from "../../../shared/proof/witness.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { modeOf } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { savedWitnesses } from "../../storage/saved.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { Findings } from "../../ui/Findings.tsx";
import { dateTime, nameOf } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { Card, Notice, Page } from "../../ui/Page.tsx";
import { ScoreChart } from "../../ui/ScoreChart.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { HandCard } from "./HandCard.tsx";
import { ScoreSheet } from "./ScoreSheet.tsx";

export function GamePage({ id }: { id: string }): JSX.Element {
  const { data: game, error } = useApi(`/games/${id}`, { parse: parseRecord });
  // The browser looked for the hand's anchor before it existed.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [game]);
  if (!game) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const { startedAt, hands, rules, status } = game;
  const lead = [dateTime(startedAt), t.game.progress(hands.length, rules.hands), t.game.statuses[status]];
  return (
    <Page title={t.game.title} lead={lead.join(" · ")}>
      <Report game={game} />
    </Page>
  );
}

/** The player that this browser was, if it saw one of these hands from a seat. */
function ownPlayer({ id, hands }: GameRecord): Player | undefined {
  const seen = Object.values(savedWitnesses(id)).findLast(({ terms }) => terms.hand <= hands.length);
  return seen && playerAt(seen.seat, seen.terms.hand);
}

function Report({ game }: { game: GameRecord }): JSX.Element {
  const { walls, series, luck } = useMemo(() => auditGame(game), [game]);
  const { hands, players } = game;
  const names = players.map(nameOf);
  if (!series) {
    return (
      <Card title={names.join(" · ")}>
        <p class="empty">{t.game.noHands}</p>
      </Card>
    );
  }
  const me = ownPlayer(game);
  const payments = hands.map(({ result }) => result.payments);
  const totals = runningTotals(payments);
  const seated = hands.flatMap(({ players }) => players);
  return (
    <>
      <div class="card score-sheet">
        <ScoreSheet game={game} judged={walls} me={me} />
      </div>
      <div class="columns level">
        <Card title={t.game.course}>
          <ScoreChart names={names} totals={totals} me={me} />
        </Card>
        <Proof game={game} />
      </div>
      <Mixing game={game} series={series} judged={walls} />
      {luck && (
        <Card title={t.luck.title}>
          <LuckSummary
            luck={luck}
            nameOf={(name) => nameOf(seated.find((player) => player.name === name) ?? { name })}
          />
        </Card>
      )}
      <h2 class="section-title">{t.game.wallLog}</h2>
      {hands.map((hand) => (
        <HandCard key={hand.number} game={game} hand={hand} />
      ))}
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
      <SeriesSummary series={series} note={chosen ? t.mixing.chosen : undefined}>
        <Chart title={t.game.chart} name="energy-by-hand" options={plot} />
        <p class="hint">{t.game.explanation(FAIR_MEAN_ENERGY.toFixed(2), FAIR_BAND.low, FAIR_BAND.high)}</p>
      </SeriesSummary>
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
        <FileLink href={`/api/games/${game.id}`} name={`xipai-${game.id}.json`} label={t.game.download} />
        <FileLink href={`/api/games/${game.id}/walls.csv`} label={t.game.downloadCsv} />
        {game.rules.duplicate && (
          <FileLink href={`/api/games/${game.id}/hands.txt`} label={t.duplicate.export} />
        )}
      </p>
    </Card>
  );
}
