import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { botLabel } from "../../../shared/bots/names.ts";
import { PLAYERS, seatOf } from "../../../shared/game/match.ts";
import type { EventReport, OnlineTable } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { minutesUntil, nameOf, shortNumber, signed } from "../../ui/format.ts";
import { Card, Scrolls } from "../../ui/Page.tsx";
import { Points } from "../../ui/Standings.tsx";
import { useStoredGame } from "../proof/use-stored-game.ts";
import { Verdict } from "../proof/Verdict.tsx";

export function RoundTables({
  event,
  round,
  me,
}: {
  event: EventReport;
  round: number;
  me?: number;
}): JSX.Element {
  const { tables, endsAt } = at(event.played, round - 1);
  const playing = tables.some(({ finished }) => !finished);
  const clock = playing && endsAt ? ` · ${t.events.minutesLeft(minutesUntil(endsAt))}` : "";
  return (
    <Card title={t.events.round(round) + clock}>
      {playing && event.settings.duplicate && <p class="hint">{t.events.sealedScores}</p>}
      <div class="columns">
        {tables.map(
          (table, index) =>
            !table.real && (
              <TableResults
                key={table.gameId}
                event={event}
                table={table}
                title={t.events.table(index + 1)}
                round={round}
                me={me}
              />
            ),
        )}
      </div>
    </Card>
  );
}

interface ResultsProps {
  readonly event: EventReport;
  readonly table: OnlineTable;
  readonly title: string;
  readonly round: number;
  readonly me?: number;
}

/** Each hand's payment links to its replay from that seat. */
function TableResults({
  event: { people, settings, bot },
  table,
  title,
  round,
  me,
}: ResultsProps): JSX.Element {
  const { roomId, gameId, lineup, payments, points, scores, handsPlayed, finished } = table;
  return (
    <div class="stack">
      <div class="spread">
        <h3>
          {title} <span class="hint">· {t.game.progress(handsPlayed, settings.hands)}</span>
        </h3>
        <span class="row">
          {!finished && !settings.duplicate && (
            <a class="button small" href={`/room/${roomId}`}>
              {t.lobby.watch}
            </a>
          )}
          {payments.length > 0 && (
            <a class="button small" href={`/game/${gameId}`}>
              {t.table.wallLog}
            </a>
          )}
        </span>
      </div>
      <Scrolls label={`${t.events.round(round)} · ${title}`}>
        <table>
          <thead>
            <tr>
              <th>{t.result.player}</th>
              <th class="number">{t.result.tablePoints}</th>
              <th class="number">{t.result.score}</th>
              {payments.map((_, hand) => (
                <th key={hand} class="number">
                  {hand + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {PLAYERS.map((player) => {
              const number = lineup[player] ?? undefined;
              return (
                <tr key={player} class={number !== undefined && number === me ? "mine" : ""}>
                  <td>
                    <Avatar seat={seatOf(player, 1)} />{" "}
                    <bdi>
                      {number === undefined
                        ? nameOf({ name: botLabel(player), bot })
                        : nameOf(at(people, number))}
                    </bdi>{" "}
                    {number === undefined && <span class="hint">{t.bot}</span>}
                  </td>
                  <td class="number">{shortNumber(at(points, player))}</td>
                  <td class="number">
                    <Points value={at(scores, player)} />
                  </td>
                  {payments.map((paid, hand) => (
                    <td key={hand} class="number">
                      <a
                        href={`/replay/${gameId}/${hand + 1}?seat=${seatOf(player, hand + 1)}`}
                        title={t.proof.replay}
                      >
                        {signed(at(paid, seatOf(player, hand + 1)))}
                      </a>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scrolls>
      {settings.duplicate && payments.length > 0 && me !== undefined && lineup.includes(me) && (
        <OwnChecks gameId={gameId} hands={payments.length} />
      )}
    </div>
  );
}

/** A board may be revealed only after this browser has left its table, so it is checked here too. */
function OwnChecks({ gameId, hands }: { gameId: string; hands: number }): JSX.Element | null {
  const { proof, holder } = useStoredGame(gameId, `?hands=${hands}`);
  return proof && holder ? <Verdict proof={proof} holder={holder} /> : null;
}
