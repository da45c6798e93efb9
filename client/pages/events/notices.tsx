// What an event has to tell this visitor.
import type { ComponentChildren, JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { PLAYERS, seatOf } from "../../../shared/game/match.ts";
import type { EventReport, Penalty } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { timeOfDay } from "../../ui/format.ts";
import { entrantName, ownNumber, tableDueAt, tableLost, tableOf } from "./event-view.ts";
import { goToTable } from "./use-own-table.ts";

/** Where they play now, are about to, or no longer do. */
export function YourTable({ event }: { event: EventReport }): JSX.Element | null {
  const me = ownNumber(event);
  const round = event.played.length;
  const [own, due, lost] = [tableOf(event, me), tableDueAt(event, me), tableLost(event, me)];
  if (due) return <p class="banner">{night.substituteDue(due.number)}</p>;
  if (lost && event.status === "playing") return <p class="caution">{night.replacedAt(lost.number)}</p>;
  if (!own) return null;
  const { table, number } = own;
  if (table.real) {
    const seat = seatOf(at(PLAYERS, table.lineup.indexOf(me ?? -1)), 1);
    return <p class="banner">{night.yourRealTable(round, number, t.winds[seat])}</p>;
  }
  return (
    <div class="banner spread">
      <span>{t.events.yourTable(round, number)}</span>
      <button type="button" class="primary" onClick={() => goToTable(event, table.roomId)}>
        {t.events.goToTable}
      </button>
    </div>
  );
}

export function AnnouncementNote({ event: { announcement } }: { event: EventReport }): JSX.Element {
  return (
    <div class="announced" aria-live="polite">
      {announcement && (
        <p class="caution">
          <small class="hint">{`${night.announcement} · ${timeOfDay(announcement.at)}`}</small>
          <bdi>{announcement.text}</bdi>
        </p>
      )}
    </div>
  );
}

interface PenaltyListProps {
  readonly event: EventReport;
  readonly penalties: readonly Penalty[];
  readonly control?: (penalty: Penalty) => ComponentChildren;
}

export function PenaltyList({ event, penalties, control }: PenaltyListProps): JSX.Element {
  return (
    <ul class="listing penalties">
      {penalties.map((penalty) => (
        <li key={penalty.id}>
          <div>
            <b>
              <bdi>{entrantName(event, penalty.number)}</bdi>
            </b>{" "}
            <span class="loss">{night.penalties.amount(penalty.points, penalty.score)}</span>
            <small>
              {t.events.round(penalty.round)} · <bdi>{penalty.reason}</bdi>
            </small>
          </div>
          {control?.(penalty)}
        </li>
      ))}
    </ul>
  );
}
