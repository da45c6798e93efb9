import type { JSX } from "preact";
import { countWhere } from "../../../shared/base/lists.ts";
import type { SeatingPreview } from "../../../shared/protocol/desk.ts";
import type { EventPerson, EventReport } from "../../../shared/protocol/events.ts";
import { desk } from "../../i18n/desk.ts";
import { t } from "../../i18n/index.ts";
import { sentences } from "../../ui/format.ts";
import { ActButton } from "./acts.tsx";
import { isIn } from "./event-view.ts";

export const isToBeSeated = ({ checkIn }: EventReport, person: EventPerson): boolean =>
  isIn(person) && !person.reserve && (!checkIn || person.checkedIn === true);

/** With a word on who would be left without a seat. */
export function StartRound({ event, drawn }: { event: EventReport; drawn?: SeatingPreview }): JSX.Element {
  const { people, played } = event;
  const due = countWhere(people, (person) => isToBeSeated(event, person));
  const leftOut = countWhere(people, (person) => isIn(person) && !person.reserve) - due;
  const pending = countWhere(people, (person) => !person.withdrawn && person.pending === true);
  const deviceless = countWhere(
    people,
    (person) => isToBeSeated(event, person) && person.addedByHost === true,
  );
  const words = desk.seating;
  return (
    <>
      {/* A new key drops a refusal that was about another seating. */}
      <ActButton
        key={JSON.stringify(drawn)}
        class="primary"
        disabled={due === 0}
        action={{ type: "rounds", round: played.length + 1 }}
      >
        {t.events.start(played.length + 1)}
      </ActButton>
      {leftOut + pending > 0 && (
        <p class="hint">
          {sentences(
            words.due(due),
            leftOut > 0 && words.leftOut(leftOut),
            pending > 0 && words.pending(pending),
          )}
        </p>
      )}
      {deviceless > 0 && !drawn && <p class="hint">{words.deviceless(deviceless)}</p>}
    </>
  );
}
