import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { FAIR_BAND } from "../../../shared/audit/fair.ts";
import type { SeriesVerdict } from "../../../shared/audit/series-verdict.ts";
import type { WallVerdict } from "../../../shared/audit/wall-verdict.ts";
import { runningTotals, sharePrizes, TABLE_POINTS, totalScores } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import type { PlaceInEvent } from "../../../shared/protocol/events.ts";
import type { GamePeople } from "../../../shared/protocol/people.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { modeOf } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { dateTime, nameOf, playersOf } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { Card, Notice, Page } from "../../ui/Page.tsx";
import { ScoreChart } from "../../ui/ScoreChart.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Chart } from "../charts/Chart.tsx";
import { wallsPlot } from "../charts/plots.ts";
import { StoredProof } from "../proof/StoredProof.tsx";
import { type StoredGame, useStoredGame } from "../proof/use-stored-game.ts";
import { GamePlayers } from "./GamePlayers.tsx";
import { HandCard } from "./HandCard.tsx";
import { witnessedPlace } from "./own-place.ts";
import { ScoreSheet } from "./ScoreSheet.tsx";

export function GamePage({ id }: { id: string }): JSX.Element {
  const stored = useStoredGame(id);
  const { game, error } = stored;
  const seated = useApi<GamePeople>(game && `/games/${id}/people`).data;
  const place = useApi<PlaceInEvent>(seated?.inEvent && `/games/${id}/event`).data;
  // The browser looked for the hand's anchor before it existed.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [game]);
  if (!game) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const { startedAt, hands, rules, status } = game;
  const lead = [dateTime(startedAt), t.game.progress(hands.length, rules.hands), t.game.statuses[status]];
  if (rules.rated) lead.push(t.rated.name);
  if (place)
    lead.unshift(
      ...(place.event ? [place.event.title] : []),
      t.events.round(place.round),
      t.events.table(place.table),
    );
  // An event may count them otherwise than by the places, so none are shown until it is known whether there is one.
  const totals = totalScores(hands.map(({ result }) => result.payments));
  const points = seated && (seated.inEvent ? place?.points : sharePrizes(totals, TABLE_POINTS));
  const actions = (
    <div class="row">
      {place?.event && (
        <a class="button" href={`/event/${place.event.id}`}>
          {t.events.back}
        </a>
      )}
      {hands.length > 0 && (
        <a class="button primary" href={`/replay/${id}/1?view=review`}>
          {t.replay.reviewGame}
        </a>
      )}
    </div>
  );
  return (
    <Page title={t.game.title} lead={lead.join(" · ")} actions={actions}>
      <Report game={game} stored={stored} {...seated} points={points} />
    </Page>
  );
}

interface ReportProps extends Partial<GamePeople> {
  readonly game: GameRecord;
  readonly stored: StoredGame;
  /** Table points, by player. */
  readonly points?: readonly number[];
}

function Report({ game, stored, people = [], left = [], points }: ReportProps): JSX.Element {
  const { walls, series, luck } = useMemo(() => auditGame(game), [game]);
  const { hands } = game;
  const players = playersOf(game);
  const names = players.map(nameOf);
  if (!series) {
    return (
      <Card title={names.join(" · ")}>
        <p class="empty">{t.game.noHands}</p>
        {stored.proof && <StoredProof {...stored} />}
      </Card>
    );
  }
  const me = people.find(({ id }) => id === savedIdentity()?.id)?.player ?? witnessedPlace(game)?.player;
  const payments = hands.map(({ result }) => result.payments);
  const totals = runningTotals(payments);
  const seated = hands.flatMap(({ players }) => players);
  return (
    <>
      <div class="card score-sheet">
        <ScoreSheet game={{ ...game, players }} judged={walls} me={me} left={left} points={points} />
        {left.length > 0 && <p class="hint">{t.rated.leaversLast}</p>}
        <GamePlayers people={people} />
      </div>
      <div class="columns level">
        <Card title={t.game.course}>
          <ScoreChart names={names} totals={totals} me={me} />
        </Card>
        <Proof game={game} stored={stored} />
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

function Proof({ game, stored }: { game: GameRecord; stored: StoredGame }): JSX.Element {
  return (
    <Card title={t.proof.title}>
      <StoredProof {...stored} />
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
