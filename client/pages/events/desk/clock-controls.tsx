// How long a table plays, or all of a round's.
import type { JSX } from "preact";
import { at } from "../../../../shared/base/lists.ts";
import { MAX_ROUND_MINUTES } from "../../../../shared/protocol/constants.ts";
import type { EventReport, EventTable } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { ActButton, ActForm } from "../acts.tsx";

const USUAL_MINUTES = 5;

interface ControlProps {
  readonly event: EventReport;
  /** With no table, all. */
  readonly tables: { readonly round: number; readonly table?: number };
  readonly onDone: () => void;
}

export function Pause({ table, place }: { table: EventTable; place: ControlProps["tables"] }): JSX.Element {
  return (
    <ActButton
      class={table.pausedAt ? "small primary" : "small"}
      action={{ type: "pause", ...place, paused: !table.pausedAt }}
    >
      {table.pausedAt ? desk.tables.resume : desk.tables.pause}
    </ActButton>
  );
}

export function AddTime({ event, tables, onDone }: ControlProps): JSX.Element | null {
  if (!event.minutes) return null;
  return (
    <ActForm
      class="row"
      submit={desk.tables.addTime}
      action={(fields) => ({ type: "add-time", ...tables, minutes: Number(fields.get("minutes")) })}
      onDone={onDone}
    >
      <label class="field grow">
        {desk.tables.minutes}
        <input
          type="number"
          name="minutes"
          required
          min={1}
          max={MAX_ROUND_MINUTES}
          step={1}
          defaultValue={USUAL_MINUTES}
        />
      </label>
    </ActForm>
  );
}

/** For each of these tables that could end early, whether it has been told to. */
export function lastHandsCalled(
  { played, settings }: EventReport,
  tables: ControlProps["tables"],
): boolean[] {
  if (settings.rated) return [];
  return at(played, tables.round - 1).tables.flatMap((table, index) => {
    if (table.real || table.finished || (tables.table ?? index + 1) !== index + 1) return [];
    const isTimeUp = (table.endsAt ?? Infinity) <= (table.pausedAt ?? Date.now());
    const endsAnyway = isTimeUp || table.handsPlayed + 1 >= settings.hands;
    return table.lastHand || (endsAnyway ? [] : false);
  });
}

export function LastHand({
  event,
  tables,
  betweenHands,
  onDone,
}: ControlProps & { betweenHands?: boolean }): JSX.Element | null {
  const called = lastHandsCalled(event, tables);
  const words = desk.tables;
  if (called.length === 0) return null;
  return (
    <div class="row act-row">
      {called.includes(false) && (
        <ActButton
          action={{ type: "last-hand", ...tables }}
          question={tables.table ? undefined : words.confirmLastHand}
          onDone={onDone}
        >
          {betweenHands ? words.lastHandNext : words.lastHand}
        </ActButton>
      )}
      {called.includes(true) && (
        <ActButton action={{ type: "last-hand", ...tables, last: false }} onDone={onDone}>
          {words.playOn}
        </ActButton>
      )}
    </div>
  );
}
