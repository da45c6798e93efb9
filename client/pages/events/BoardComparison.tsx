import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at, countWhere } from "../../../shared/base/lists.ts";
import {
  type ComparedBoard,
  compareBoards,
  type Outcome,
  type SeatOnBoard,
} from "../../../shared/contest/boards.ts";
import type { EventReport, EventTable } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { entrantName, holderName, ownNumber } from "./event-view.ts";
import { PaymentLink } from "./TableResults.tsx";

/** More than these are folded under their tally. */
const LISTED_TABLES = 3;

function tallyOf(compared: readonly { outcome: Outcome }[]): string {
  const times = (wanted: Outcome): number => countWhere(compared, ({ outcome }) => outcome === wanted);
  return night.boards.tally(times("won"), times("tied"), times("lost"));
}

/** This visitor's seat at first, and anyone's on request. */
export function BoardComparison({
  event,
  tables,
}: {
  event: EventReport;
  tables: readonly EventTable[];
}): JSX.Element | null {
  const seated = tables.flatMap(({ results }) =>
    results.flatMap(({ number, hands }) => (hands > 0 ? number : [])),
  );
  const [chosen, setChosen] = useState<number>();
  const number = chosen ?? seated.find((one) => one === ownNumber(event)) ?? seated[0];
  if (number === undefined) return null;
  const boards = compareBoards(tables, number);
  const words = night.boards;
  return (
    <section class="stack board-comparison">
      <div class="spread">
        <h3>
          {words.title} <span class="hint">{tallyOf(boards.flatMap(({ elsewhere }) => elsewhere))}</span>
        </h3>
        <label class="field">
          <span class="unseen">{words.whose}</span>
          <select value={number} onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}>
            {seated.map((one) => (
              <option key={one} value={one}>
                {entrantName(event, one)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <table aria-label={words.title}>
        <thead>
          <tr>
            <th>{t.events.board}</th>
            <th>{words.seat}</th>
            <th class="number">{words.own}</th>
            <th>{words.elsewhere}</th>
          </tr>
        </thead>
        <tbody>
          {boards.map((board) => (
            <BoardRow key={board.board} event={event} tables={tables} compared={board} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function BoardRow({
  event,
  tables,
  compared,
}: {
  event: EventReport;
  tables: readonly EventTable[];
  compared: ComparedBoard;
}): JSX.Element {
  const { board, player, seat, elsewhere } = compared;
  const paid = ({ table }: SeatOnBoard): JSX.Element => (
    <PaymentLink table={at(tables, table - 1)} player={player} hand={board} />
  );
  const others = (
    <ul>
      {elsewhere.map((other) => (
        <li key={other.table}>
          <span class={`badge ${other.outcome}`}>{night.boards.outcomes[other.outcome]}</span>
          <bdi>{holderName(event, other.holder, player)}</bdi>
          <span>
            {paid(other)} <span class="hint">{t.events.table(other.table)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
  return (
    <tr>
      <th scope="row">{board}</th>
      <td>
        <Avatar seat={seat} />
      </td>
      <td class="number total">{paid(compared)}</td>
      <td>
        {elsewhere.length === 0 && <span class="hint">{night.boards.alone}</span>}
        {elsewhere.length <= LISTED_TABLES ? (
          others
        ) : (
          <details>
            <summary>{tallyOf(elsewhere)}</summary>
            {others}
          </details>
        )}
      </td>
    </tr>
  );
}
