import type { JSX } from "preact";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { desk } from "../../i18n/desk.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { describeRules } from "../../ui/format.ts";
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

  const { title, played, you, penalties } = event;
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
        <EventLinks event={event} />
        <div class="columns">
          <div class="stack">
            <Overview event={event} />
            {penalties && penalties.length > 0 && (
              <Card title={night.penalties.title}>
                <PenaltyList event={event} penalties={penalties} />
              </Card>
            )}
          </div>
          <div class="stack">
            <EventStandings event={event} />
            <EventChat event={event} />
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

function Overview({ event }: { event: EventReport }): JSX.Element {
  const { rounds, minutes, settings, played, status, you } = event;
  const summary = [
    t.events.roundCount(rounds),
    ...(minutes ? [t.events.minutesEach(minutes)] : []),
    ...(["checkIn", "admission"] as const).flatMap((option) => (event[option] ? night.options[option] : [])),
    ...describeRules(settings),
    t.shuffle.describe(settings.shuffle),
  ];
  return (
    <section class="card stack">
      <p role="status" class="verdict">
        {event.ceremony ? t.events.gathering : t.events.statuses[status]}
      </p>
      {settings.rated && (
        <p class="hint">
          <b>{t.rated.notice}</b> {t.rated.terms} {settings.duplicate && t.rated.ownTable}
        </p>
      )}
      <OwnEntry event={event} />
      {you?.host && status === "waiting" && <StartRound event={event} />}
      {played.length === 0 && <Invite />}
      {played.length > 0 && status !== "finished" && (
        <details>
          <summary>{night.invite}</summary>
          <Invite />
        </details>
      )}
      {settings.duplicate && <p class="hint">{t.events.duplicateHint}</p>}
      {settings.shuffle.mode !== "rng" && <ShuffleNote shuffle={settings.shuffle} />}
      <Tags tags={summary} />
    </section>
  );
}
