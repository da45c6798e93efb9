import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { at, sum } from "../../../../shared/base/lists.ts";
import { PLAYERS, type Player, seatOf } from "../../../../shared/game/match.ts";
import { MAX_TABLE_SCORE } from "../../../../shared/protocol/constants.ts";
import type { EventReport, EventTable } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Toggle } from "../../../ui/fields.tsx";
import { signed } from "../../../ui/format.ts";
import { Problem } from "../../../ui/Page.tsx";
import { ActForm } from "../acts.tsx";
import { holderName } from "../event-view.ts";
import { Cancel } from "./DeskPenalties.tsx";
import { isBlank, readScore, withOtherSign } from "./typed-score.ts";

interface RealScoresProps {
  readonly event: EventReport;
  readonly place: { readonly round: number; readonly table: number };
  readonly table: EventTable;
  readonly onClose: () => void;
}

/** The four scores of a table that played with real tiles, with their sum as it is typed. */
export function RealScores({ event, place, table, onClose }: RealScoresProps): JSX.Element {
  const [texts, setTexts] = useState(() =>
    table.scores.map((score) => (table.finished ? signed(score) : "")),
  );
  const [noShows, setNoShows] = useState(table.noShows ?? []);
  const scores = texts.flatMap((text) => readScore(text) ?? []);
  const total = sum(scores);
  const isComplete = scores.length === PLAYERS.length;
  const lastBlank =
    scores.length === PLAYERS.length - 1 ? PLAYERS.find((one) => isBlank(at(texts, one))) : undefined;
  const type = (player: Player, text: string): void => setTexts((before) => before.with(player, text));
  const nameAt = (player: Player): string => holderName(event, table.lineup[player] ?? null, player);
  const words = desk.result;
  return (
    <Dialog title={`${t.events.round(place.round)} · ${t.events.table(place.table)}`} onClose={onClose}>
      <ActForm
        submit={words.save}
        disabled={!isComplete || total !== 0}
        action={() => ({ type: "result", ...place, scores, noShows: [...noShows] })}
        onDone={onClose}
        buttons={<Cancel onClick={onClose} />}
      >
        {PLAYERS.map((player) => (
          <ScoreField
            key={player}
            player={player}
            name={nameAt(player)}
            text={at(texts, player)}
            onChange={(text) => type(player, text)}
          />
        ))}
        <details open={table.noShows?.length ? true : undefined}>
          <summary>{words.noShows}</summary>
          <p class="hint">{words.noShowHint}</p>
          {PLAYERS.map((player) => (
            <Toggle
              key={player}
              label={words.wasAbsent(nameAt(player))}
              value={noShows.includes(player)}
              onChange={(isAbsent) =>
                setNoShows(PLAYERS.filter((one) => (one === player ? isAbsent : noShows.includes(one))))
              }
            />
          ))}
        </details>
        {lastBlank !== undefined && Math.abs(total) <= MAX_TABLE_SCORE && (
          <button type="button" onClick={() => type(lastBlank, signed(-total))}>
            {words.fillIn(t.winds[seatOf(lastBlank, 1)], signed(-total))}
          </button>
        )}
        <p role="status" class={isComplete && total === 0 ? "banner" : "caution"}>
          <b>{words.sum(signed(total))}</b> {isComplete ? total !== 0 && words.mustBeZero : words.needsAll}
        </p>
      </ActForm>
    </Dialog>
  );
}

interface ScoreFieldProps {
  readonly player: Player;
  readonly name: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** A phone's numeric keyboard may have no minus, so the sign has a button. */
function ScoreField({ player, name, text, onChange }: ScoreFieldProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const isBad = !isBlank(text) && readScore(text) === undefined;
  const changeSign = (): void => {
    onChange(withOtherSign(text));
    input.current?.focus();
  };
  return (
    <div class="field real-score">
      <label for={id}>
        <Avatar seat={seatOf(player, 1)} />
        <bdi>{name}</bdi>
      </label>
      <input
        ref={input}
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-invalid={isBad}
        value={text}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <button type="button" aria-label={desk.result.changeSign(name)} onClick={changeSign}>
        ±
      </button>
      <Problem
        text={
          isBad ? t.errors.form.wholeNumber(signed(-MAX_TABLE_SCORE), String(MAX_TABLE_SCORE)) : undefined
        }
      />
    </div>
  );
}
