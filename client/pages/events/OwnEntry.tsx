import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import type { EventPerson, EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { enterEvent } from "../../net/enter-event.ts";
import { NameForm, Toggle } from "../../ui/fields.tsx";
import { sentences } from "../../ui/format.ts";
import { Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { ActButton, ActingOn } from "./acts.tsx";
import { CallReferee } from "./calls.tsx";
import { ownNumber, tableOf } from "./event-view.ts";

/** The way into an event, and then how this visitor stands in it. */
export function OwnEntry({ event }: { event: EventReport }): JSX.Element | null {
  const { reload } = useContext(ActingOn);
  const { run, busy, problem } = useRequest();
  const [wantsReserve, setWantsReserve] = useState(false);
  /** An entry was sent and not answered. Only asking again gives this browser its token, and keeps its value. */
  const unanswered = useRef(false);
  const number = ownNumber(event);
  const me = event.people[number ?? -1];
  if (event.status === "finished") return null;
  if (number !== undefined && me && !me.withdrawn && !unanswered.current)
    return <Entered event={event} number={number} me={me} />;

  const reservesOnly = event.played.length >= event.rounds;
  const enter = async (name: string): Promise<void> => {
    unanswered.current = true;
    try {
      await enterEvent(event, name, reservesOnly || wantsReserve);
      unanswered.current = false;
    } catch (error) {
      unanswered.current = !(error instanceof XipaiError);
      throw error;
    } finally {
      reload();
    }
  };
  return (
    <>
      {me?.withdrawn && <p class="caution">{night.entry.withdrawn}</p>}
      {reservesOnly && <p class="hint">{night.entry.reservesOnly}</p>}
      <NameForm
        action={reservesOnly ? night.entry.asReserve : t.events.join}
        onName={(name) => run(() => enter(name))}
        busy={busy}
      />
      <Problem text={problem} />
      {!reservesOnly && (
        <div class="entry-options">
          <Toggle label={night.entry.asReserve} value={wantsReserve} onChange={setWantsReserve} />
          {wantsReserve && <p class="hint">{night.entry.reserveHint}</p>}
        </div>
      )}
    </>
  );
}

function Entered({
  event,
  number,
  me,
}: {
  event: EventReport;
  number: number;
  me: EventPerson;
}): JSX.Element {
  const { name, pending, reserve, checkedIn, cohost } = me;
  const words = night.entry;
  const roundsToCome = event.played.length < event.rounds;
  const checksIn = event.checkIn && roundsToCome && !pending && !reserve;
  const waitsFor = pending ? words.pending : checksIn && !checkedIn && words.mustCheckIn;
  const isSeated = tableOf(event, number) !== undefined;
  const mayYetPlay = roundsToCome || (reserve && !isSeated);
  return (
    <>
      {waitsFor && <p class="caution">{waitsFor(name)}</p>}
      {!waitsFor && mayYetPlay && !isSeated && (
        <p class="banner">{(reserve ? words.reserve : t.events.joined)(name)}</p>
      )}
      <div class="row act-row">
        {checksIn && (
          <ActButton
            class={checkedIn ? "small" : "primary"}
            action={{ type: "check-in", number, here: !checkedIn }}
          >
            {checkedIn ? words.checkOut : words.checkIn}
          </ActButton>
        )}
        {roundsToCome && (
          <ActButton class="small" action={{ type: "reserve", number, reserve: !reserve }}>
            {reserve ? words.play : words.sitOut}
          </ActButton>
        )}
        {mayYetPlay && (
          <ActButton
            class="small"
            action={{ type: "withdraw", number }}
            question={sentences(t.events.confirmWithdraw(name), cohost && words.losesDesk)}
          >
            {t.events.withdraw}
          </ActButton>
        )}
      </div>
      <CallReferee event={event} />
    </>
  );
}
