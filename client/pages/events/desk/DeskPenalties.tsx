import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../../../shared/base/lists.ts";
import { MAX_PENALTY_POINTS, MAX_TABLE_SCORE } from "../../../../shared/protocol/constants.ts";
import type { EventReport, Penalty } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { nameOf } from "../../../ui/format.ts";
import { Card } from "../../../ui/Page.tsx";
import { ActForm, ActText, textOf } from "../acts.tsx";
import { PenaltyList } from "../notices.tsx";

export function DeskPenalties({ event }: { event: EventReport }): JSX.Element {
  const [doubted, setDoubted] = useState<Penalty>();
  const { penalties = [] } = event;
  const words = desk.penalty;
  const close = (): void => setDoubted(undefined);
  return (
    <div class="columns">
      <Card title={words.give}>
        <PenaltyForm event={event} />
      </Card>
      <Card title={night.penalties.title}>
        {penalties.length === 0 && <p class="empty">{words.none}</p>}
        <PenaltyList
          event={event}
          penalties={penalties}
          control={(penalty) => (
            <button type="button" class="small" aria-haspopup="dialog" onClick={() => setDoubted(penalty)}>
              {words.takeBack}
            </button>
          )}
        />
      </Card>
      {doubted && (
        <Dialog title={words.takeBack} onClose={close}>
          <PenaltyList event={event} penalties={[doubted]} />
          <ActForm
            submit={words.takeBack}
            action={(fields) => ({ type: "take-back", penalty: doubted.id, reason: textOf(fields) })}
            onDone={close}
            buttons={<Cancel onClick={close} />}
          >
            <ActText label={words.reason} required />
          </ActForm>
        </Dialog>
      )}
    </div>
  );
}

export function Cancel({ onClick }: { onClick: () => void }): JSX.Element {
  return (
    <button type="button" onClick={onClick}>
      {desk.cancel}
    </button>
  );
}

export function PenaltyForm({
  event,
  to,
  onDone,
}: {
  event: EventReport;
  to?: number;
  onDone?: () => void;
}): JSX.Element {
  const words = desk.penalty;
  const people = [...event.people.entries()]
    .filter(([, { pending }]) => !pending)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, document.documentElement.lang));
  return (
    <ActForm
      submit={words.give}
      onDone={onDone}
      action={(fields) => ({
        type: "penalty",
        number: to ?? Number(fields.get("number")),
        round: Number(fields.get("round")) || undefined,
        points: Number(fields.get("points")),
        score: Number(fields.get("score")),
        reason: textOf(fields),
      })}
    >
      {to === undefined && (
        <label class="field">
          {words.who}
          <select name="number" required>
            <option value="">{words.choose}</option>
            {people.map(([number, person]) => (
              <option key={number} value={number}>
                {nameOf(person)}
              </option>
            ))}
          </select>
        </label>
      )}
      {event.played.length > 1 && (
        <label class="field">
          {words.round}
          <select key={event.played.length} name="round">
            {range(event.played.length, 1)
              .reverse()
              .map((round) => (
                <option key={round} value={round}>
                  {t.events.round(round)}
                </option>
              ))}
          </select>
        </label>
      )}
      <div class="row even">
        <label class="field">
          {words.points}
          <input
            type="number"
            name="points"
            placeholder={String(0)}
            min={0}
            max={MAX_PENALTY_POINTS}
            step={0.5}
          />
        </label>
        <label class="field">
          {words.score}
          <input type="number" name="score" placeholder={String(0)} min={0} max={MAX_TABLE_SCORE} step={1} />
        </label>
      </div>
      <ActText label={words.reason} required />
      <p class="hint">{event.settings.duplicate ? words.duplicateHint : words.hint}</p>
    </ActForm>
  );
}
