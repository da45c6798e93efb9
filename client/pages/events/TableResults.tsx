import type { JSX } from "preact";
import { at, range, sum } from "../../../shared/base/lists.ts";
import { holderAt } from "../../../shared/contest/lineup.ts";
import { PLAYERS, type Player, seatOf } from "../../../shared/game/match.ts";
import type { EventReport, EventTable } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { shortNumber } from "../../ui/format.ts";
import { Scrolls } from "../../ui/Page.tsx";
import { Points } from "../../ui/Standings.tsx";
import { holderName, ownNumber, tableMarks } from "./event-view.ts";

interface ResultsProps {
  readonly event: EventReport;
  readonly table: EventTable;
  readonly round: number;
  readonly number: number;
  /** Whether its scores are added up. */
  readonly sums: boolean;
}

const paymentOf = ({ payments }: EventTable, player: Player, hand: number): number =>
  at(at(payments, hand - 1), seatOf(player, hand));

/** Leads to the hand's replay from that seat. */
export function PaymentLink({
  table,
  player,
  hand,
}: {
  table: EventTable;
  player: Player;
  hand: number;
}): JSX.Element | null {
  if (table.real) return null;
  return (
    <a href={`/replay/${table.gameId}/${hand}?seat=${seatOf(player, hand)}`} title={t.proof.replay}>
      <Points value={paymentOf(table, player, hand)} />
    </a>
  );
}

/** A row for each holder of each seat. */
export function TableResults({ event, table, round, number, sums }: ResultsProps): JSX.Element {
  const { settings } = event;
  const title = t.events.table(number);
  const hands = range(table.payments.length, 1);
  const progress = table.real ? [] : [t.game.progress(table.handsPlayed, settings.hands)];
  return (
    <div class="stack table-results">
      <div class="spread">
        <h3>
          {title} <span class="hint">{[...progress, ...tableMarks(table)].join(" · ")}</span>
        </h3>
        {!table.real && (
          <span class="row">
            {!table.finished && !settings.duplicate && !table.lineup.includes(ownNumber(event) ?? -1) && (
              <a class="button small" href={`/room/${table.roomId}`}>
                {t.lobby.watch}
              </a>
            )}
            {hands.length > 0 && (
              <a class="button small" href={`/game/${table.gameId}`}>
                {t.table.wallLog}
              </a>
            )}
          </span>
        )}
      </div>
      <Scrolls label={`${t.events.round(round)} · ${title}`}>
        <table>
          <thead>
            <tr>
              <th>{t.result.player}</th>
              <th class="number">{t.result.tablePoints}</th>
              {sums && <th class="number">{t.result.score}</th>}
              {hands.map((hand) => (
                <th key={hand} class="number">
                  {night.handNumber(hand)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {PLAYERS.flatMap((player) =>
              holdersWithBots(table, player).map((holder) => (
                <HolderRow
                  key={`${player} ${holder}`}
                  event={event}
                  table={table}
                  player={player}
                  holder={holder}
                  sums={sums}
                />
              )),
            )}
          </tbody>
        </table>
      </Scrolls>
      {table.real && !table.finished && <p class="hint">{night.awaitsScores}</p>}
    </div>
  );
}

/** In order. Someone who was replaced before the first deal is there only if that made them absent. */
function holdersWithBots(table: EventTable, player: Player): (number | null)[] {
  const first = table.results.find(
    (result) => result.player === player && result.number === holderAt(table, player, 0),
  );
  const byHand = range(table.payments.length, 1).map((hand) => holderAt(table, player, hand));
  const people = table.results.filter((result) => result.player === player).map(({ number }) => number);
  return [...new Set([...(first ? [first.number] : []), ...byHand, ...people, table.lineup[player] ?? null])];
}

function HolderRow({
  event,
  table,
  player,
  holder,
  sums,
}: Omit<ResultsProps, "round" | "number"> & { player: Player; holder: number | null }): JSX.Element {
  const hands = range(table.payments.length, 1);
  const held = hands.filter((hand) => holderAt(table, player, hand) === holder);
  const result = table.results.find((one) => one.player === player && one.number === holder);
  // A bot has no share of its own.
  const points = result?.points ?? (held.length === hands.length ? at(table.points, player) : undefined);
  const marks = [
    holder === null && t.bot,
    result?.absent && night.marks.absent,
    holder !== holderAt(table, player, 0) && night.marks.substitute,
    holder !== (table.lineup[player] ?? null) && night.marks.replaced,
  ];
  return (
    <tr class={holder === ownNumber(event) ? "mine" : ""}>
      <td>
        <div class="holder">
          <Avatar seat={seatOf(player, 1)} />
          <span>
            <bdi>{holderName(event, holder, player)}</bdi>{" "}
            <small class="hint">{marks.filter(Boolean).join(" · ")}</small>
          </span>
        </div>
      </td>
      <td class="number total">{points === undefined ? "–" : shortNumber(points)}</td>
      {sums && (
        <td class="number">
          <Points value={result?.score ?? sum(held.map((hand) => paymentOf(table, player, hand)))} />
        </td>
      )}
      {hands.map((hand) => (
        <td key={hand} class="number">
          {held.includes(hand) && <PaymentLink table={table} player={player} hand={hand} />}
        </td>
      ))}
    </tr>
  );
}
