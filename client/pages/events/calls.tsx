// Calling the referee, and being called.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Call, EventReport } from "../../../shared/protocol/events.ts";
import { night } from "../../i18n/night.ts";
import { playSound } from "../../table/audio/sounds.ts";
import { timeOfDay } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { ActButton, ActForm, ActText, textOf } from "./acts.tsx";
import { callsToAnswer, entrantName, isIn, ownCall, ownNumber } from "./event-view.ts";

const TITLE_MARK = "⚑ ";
/** So little of the calls at the screen's edge is not seeing them. */
const SLIVER = "-40px 0px";

export function CallReferee({ event }: { event: EventReport }): JSX.Element | null {
  const me = event.people[ownNumber(event) ?? -1];
  const call = ownCall(event);
  if (!me || !isIn(me)) return null;
  return (
    <>
      <div role="status" class="call-state">
        {call && !call.answer && <p class="caution">{night.call.waiting}</p>}
        {call?.answer && (
          <p class="banner">
            <small class="hint">{`${night.call.answered} · ${timeOfDay(call.at)}`}</small>
            <bdi>{call.answer.text ?? night.call.coming}</bdi>
          </p>
        )}
      </div>
      {(!call || call.answer) && (
        <div class="row act-row">
          <ActButton action={{ type: "call" }}>
            <Icon name="flag" />
            {night.call.action}
          </ActButton>
        </div>
      )}
    </>
  );
}

export const describeCall = (event: EventReport, { number, table }: Call): string =>
  night.call.from(entrantName(event, number), table);

/** For a host. */
export function OpenCalls({ event }: { event: EventReport }): JSX.Element {
  return (
    <div class="calls stack" aria-live="assertive">
      {callsToAnswer(event).map((call) => (
        <section key={call.id} class="caution">
          <h2>
            <Icon name="flag" /> {describeCall(event, call)}{" "}
            <small class="hint">{`· ${timeOfDay(call.at)}`}</small>
          </h2>
          <ActForm
            class="row"
            submit={night.call.answer}
            action={(fields) => ({ type: "answer", call: call.id, text: textOf(fields) || undefined })}
          >
            <ActText label={night.call.reply} />
          </ActForm>
        </section>
      ))}
    </div>
  );
}

/** Rings once for each call that is new to this page. */
export function useCallBell(event: EventReport | undefined): void {
  const latest = event && callsToAnswer(event).at(-1)?.id;
  const heard = useRef(0);
  useEffect(() => {
    if (!latest || latest <= heard.current) return;
    heard.current = latest;
    playSound("offer");
  }, [latest]);
}

/** Makes open calls known wherever a host's page is scrolled to, and when its tab is behind another. */
export function CallAlert({ event }: { event: EventReport }): JSX.Element | null {
  const waiting = callsToAnswer(event).length;
  useCallBell(event);
  useEffect(() => {
    document.title = (waiting > 0 ? TITLE_MARK : "") + document.title.replace(TITLE_MARK, "");
  }, [event]);
  const [inSight, setInSight] = useState(true);
  useEffect(() => {
    const calls = document.querySelector(".calls");
    if (!calls || waiting === 0) return;
    const observer = new IntersectionObserver((seen) => setInSight(seen.at(-1)?.isIntersecting === true), {
      rootMargin: SLIVER,
    });
    observer.observe(calls);
    return () => observer.disconnect();
  }, [waiting]);
  if (waiting === 0 || inSight) return null;
  return (
    <button
      type="button"
      class="gold call-alert"
      onClick={() => document.querySelector<HTMLElement>(".calls input")?.focus()}
    >
      <Icon name="flag" />
      {night.call.count(waiting)}
    </button>
  );
}
