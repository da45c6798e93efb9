import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../../shared/base/lists.ts";
import { PLAYERS, seatOf } from "../../../../shared/game/match.ts";
import { MAX_TABLE_SCORE } from "../../../../shared/protocol/constants.ts";
import type { EventReport, EventTable } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { signed } from "../../../ui/format.ts";
import { ActForm } from "../acts.tsx";
import { holderName } from "../event-view.ts";
import { Cancel } from "./DeskPenalties.tsx";

interface RealScoresProps {
  readonly event: EventReport;
  readonly place: { readonly round: number; readonly table: number };
  readonly table: EventTable;
  readonly onClose: () => void;
}

/** The four scores of a table that played with real tiles, with their sum as it is typed. */
export function RealScores({ event, place, table, onClose }: RealScoresProps): JSX.Element {
  const [scores, setScores] = useState(table.scores);
  const total = sum(scores);
  const words = desk.result;
  return (
    <Dialog title={`${t.events.round(place.round)} · ${t.events.table(place.table)}`} onClose={onClose}>
      <ActForm
        submit={words.save}
        disabled={total !== 0}
        action={() => ({ type: "result", ...place, scores: [...scores] })}
        onDone={onClose}
        buttons={<Cancel onClick={onClose} />}
      >
        {PLAYERS.map((player) => (
          <label key={player} class="field real-score">
            <span>
              <Avatar seat={seatOf(player, 1)} />{" "}
              <bdi>{holderName(event, table.lineup[player] ?? null, player)}</bdi>
            </span>
            <input
              type="number"
              required
              min={-MAX_TABLE_SCORE}
              max={MAX_TABLE_SCORE}
              step={1}
              defaultValue={table.finished ? table.scores[player] : undefined}
              onInput={({ currentTarget: { valueAsNumber } }) =>
                setScores((before) => before.with(player, valueAsNumber || 0))
              }
            />
          </label>
        ))}
        <p role="status" class={total === 0 ? "banner" : "caution"}>
          <b>{words.sum(signed(total))}</b> {total !== 0 && words.mustBeZero}
        </p>
      </ActForm>
    </Dialog>
  );
}
