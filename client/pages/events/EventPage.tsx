import type { JSX } from "preact";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { desk } from "../../i18n/desk.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { describeRules, sentences } from "../../ui/format.ts";
import { Card, Notice, Page, Problem } from "../../ui/Page.tsx";
import { ShuffleNote } from "../../ui/shuffle.tsx";
import { Tags } from "../../ui/Tags.tsx";
import { EventLinks } from "../clubs/EventLinks.tsx";
import { Invite } from "../room/Invite.tsx";
import { ActingOn } from "./acts.tsx";
import { CallAlert, OpenCalls } from "./calls.tsx";
import { EventChat } from "./EventChat.tsx";
import { EventLog } from "./EventLog.tsx";
import { EventStandings } from "./EventStandings.tsx";
import { Fold } from "./Fold.tsx";
import { AnnouncementNote, PenaltyList, YourTable } from "./notices.tsx";
import { OwnEntry } from "./OwnEntry.tsx";
import { RoundTables } from "./RoundTables.tsx";
import { StartRound } from "./StartRound.tsx";
import { useEvent } from "./use-event.ts";
import { useGoToOwnTable } from "./use-own-table.ts";

export function EventPage({ id }: { id: string }): JSX.Element {
  const { data: event, error, reload } = useEvent(id);
  useGoToOwnTable(event);
  if (!event) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;

  const { title, played, you, penalties, status } = event;
  const hasBegun = played.length > 0;
  const actions = (
    <div class="row">
      {you?.host && (
        <a class="button" href={`/event/${id}/desk`}>
          {night.desk}
        </a>
      )}
    </div>
  );
  return (
    <ActingOn.Provider value={{ id, reload }}>
      <Page title={title} actions={actions}>
        <YourTable event={event} />
        <Problem text={error} />
        <OpenCalls event={event} />
        <AnnouncementNote event={event} />
        {!hasBegun && <EventLinks event={event} />}
        {/* Once there are standings, only what this visitor has to do comes before them. */}
        <div class="columns">
          <div class="stack">
            <Overview event={event} />
            {hasBegun && <EventStandings event={event} />}
          </div>
          <div class="stack">
            {hasBegun ? <EventLinks event={event} /> : <EventStandings event={event} />}
            {penalties && penalties.length > 0 && (
              <Card title={night.penalties.title}>
                <PenaltyList event={event} penalties={penalties} />
              </Card>
            )}
            <EventChat event={event} />
            {hasBegun && status !== "finished" && (
              <Fold title={night.invite}>
                <Invite />
              </Fold>
            )}
            {hasBegun && (
              <Fold title={night.rules}>
                <Rules event={event} />
              </Fold>
            )}
          </div>
        </div>
        {played
          .map((_, index) => (
            <Fold key={index} title={t.events.round(index + 1)} open={index === played.length - 1}>
              <RoundTables event={event} round={index + 1} />
            </Fold>
          ))
          .reverse()}
        {penalties && event.logSize > 0 && (
          <Fold title={desk.log.title}>
            <EventLog event={event} />
          </Fold>
        )}
        <CallAlert event={event} />
      </Page>
    </ActingOn.Provider>
  );
}

function statusOf({ ceremony, status, played, you }: EventReport): string {
  if (ceremony) return t.events.gathering;
  if (status !== "waiting") return t.events.statuses[status];
  return (you?.host ? night.yoursToStart : night.awaitsStart)(played.length + 1);
}

function Overview({ event }: { event: EventReport }): JSX.Element {
  const { settings, played, status, you } = event;
  return (
    <section class="card stack">
      <p role="status" class="verdict">
        {statusOf(event)}
      </p>
      {you?.host && status === "waiting" && (
        <div class="stack start-round">
          <StartRound event={event} />
        </div>
      )}
      {settings.rated && status !== "finished" && (
        <p class="hint">
          <b>{t.rated.notice}</b>
          {sentences("", t.rated.terms, settings.duplicate && t.rated.ownTable)}
        </p>
      )}
      <OwnEntry event={event} />
      {played.length === 0 && (
        <>
          <Invite />
          <Rules event={event} />
        </>
      )}
    </section>
  );
}

function Rules({ event }: { event: EventReport }): JSX.Element {
  const { rounds, minutes, settings } = event;
  const summary = [
    t.events.roundCount(rounds),
    ...(minutes ? [t.events.minutesEach(minutes)] : []),
    ...(["checkIn", "admission"] as const).flatMap((option) => (event[option] ? night.options[option] : [])),
    ...describeRules(settings),
    t.shuffle.describe(settings.shuffle),
  ];
  return (
    <>
      {settings.duplicate && <p class="hint">{t.events.duplicateHint}</p>}
      {settings.shuffle.mode !== "rng" && <ShuffleNote shuffle={settings.shuffle} />}
      <Tags tags={summary} />
    </>
  );
}
