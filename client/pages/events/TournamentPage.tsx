import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, range } from "../../../shared/base/lists.ts";
import { rankingPoints } from "../../../shared/contest/tournament.ts";
import type { TournamentReport } from "../../../shared/protocol/tournaments.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { dateTime, percent, shortNumber, signed } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Notice, Page, Scrolls } from "../../ui/Page.tsx";
import { Place } from "../../ui/Standings.tsx";
import { WallAudit } from "../game/WallPiles.tsx";
import { programName } from "./program-name.ts";

const REFRESH_MS = 10_000;

export function TournamentPage({ id }: { id: string }): JSX.Element {
  const { data, error } = useApi<TournamentReport>(`/tournaments/${id}${location.search}`, {
    refreshMs: REFRESH_MS,
  });
  if (!data) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const { title, startedAt, entrants, rounds, walls, finished, standings } = data;
  const words = t.tournament;
  const columns = [words.points, t.result.score, words.wins, words.dealIns, words.draws, words.fouls];
  return (
    <Page
      title={title}
      lead={[
        dateTime(startedAt),
        words.summary(entrants.length, rounds, walls),
        t.game.statuses[finished ? "finished" : "playing"],
      ].join(" · ")}
      actions={
        <a class="button" href="/events">
          {words.all}
        </a>
      }
    >
      <Card title={t.events.standings}>
        <Scrolls label={t.events.standings}>
          <table class="standings folds">
            <thead>
              <tr>
                <th>{t.result.place}</th>
                <th>{words.entrant}</th>
                {columns.map((name) => (
                  <th key={name} class="number">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {standings.map(({ entrant, place, points, score, hands, wins, dealIns, draws, fouls }) => (
                <tr key={entrant}>
                  <td>
                    <Place place={place} />
                  </td>
                  <td>{programName(at(entrants, entrant))}</td>
                  {[
                    shortNumber(points),
                    signed(score),
                    ...[wins, dealIns, draws].map((times) => percent(times / hands)),
                    fouls,
                  ].map((figure, column) => (
                    <td key={column} class="number" data-label={columns[column]}>
                      {figure}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scrolls>
      </Card>
      <Boards report={data} />
    </Page>
  );
}

function Boards({
  report: { id, entrants, rounds, round, boards },
}: {
  report: TournamentReport;
}): JSX.Element {
  const [audited, setAudited] = useState<string>();
  const close = (): void => setAudited(undefined);
  return (
    <Card
      title={t.events.round(round)}
      actions={
        <p class="row">
          {range(rounds, 1).map((other) => (
            <a
              key={other}
              class={`button small ${other === round ? "primary" : ""}`}
              href={`?round=${other}`}
              aria-label={t.events.round(other)}
            >
              {other}
            </a>
          ))}
        </p>
      }
    >
      <p class="hint">{t.tournament.boardsHint}</p>
      <div class="columns tournament-boards">
        {boards.map((board) => {
          const path = `${id}/${round}/${board.table}/${board.wall}`;
          const title = `${t.events.table(board.table)} · ${t.tournament.wall(board.wall)}`;
          return (
            <section key={path} class="stack">
              <div class="spread">
                <h3>{title}</h3>
                <span class="row">
                  <a class="button small" href={`/tournament/${path}/1`}>
                    {t.proof.replay}
                  </a>
                  <button
                    type="button"
                    class="small"
                    aria-haspopup="dialog"
                    onClick={() => setAudited(board.tiles)}
                  >
                    {t.replay.audit}
                  </button>
                  <a class="button small" href={`/api/tournaments/${path}/hands.txt`}>
                    {t.tournament.download}
                  </a>
                </span>
              </div>
              <table aria-label={title}>
                <thead>
                  <tr>
                    <th>{t.tournament.entrant}</th>
                    <th class="number">{t.result.score}</th>
                    <th class="number">{t.tournament.points}</th>
                  </tr>
                </thead>
                <tbody>
                  {rankingPoints(board).map((points, chair) => (
                    <tr key={chair}>
                      <td>{programName(at(entrants, at(board.entrants, chair)))}</td>
                      <td class="number">{signed(at(board.totals, chair).score)}</td>
                      <td class="number">{shortNumber(points)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            </section>
          );
        })}
      </div>
      {audited && (
        <Dialog wide title={t.replay.audit} onClose={close}>
          <WallAudit tiles={parseTiles(audited)} />
          <button type="button" onClick={close}>
            {t.close}
          </button>
        </Dialog>
      )}
    </Card>
  );
}
