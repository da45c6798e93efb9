import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countWhere } from "../../../../shared/base/lists.ts";
import type { DeskView } from "../../../../shared/protocol/desk.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { Choice } from "../../../ui/fields.tsx";
import { useApi } from "../../../ui/hooks.ts";
import { Card, Notice, Page, Problem } from "../../../ui/Page.tsx";
import { ActingOn } from "../acts.tsx";
import { CallAlert, OpenCalls } from "../calls.tsx";
import { EventLog } from "../EventLog.tsx";
import { ownNumber } from "../event-view.ts";
import { YourTable } from "../notices.tsx";
import { useEvent } from "../use-event.ts";
import { useGoToOwnTable } from "../use-own-table.ts";
import { Announce } from "./Announce.tsx";
import { DeskOptions } from "./DeskOptions.tsx";
import { DeskPenalties } from "./DeskPenalties.tsx";
import { DeskPeople } from "./DeskPeople.tsx";
import { DeskTables } from "./DeskTables.tsx";
import { Seating } from "./Seating.tsx";

const SECTIONS = ["tables", "people", "announce", "penalties", "log"] as const;
type Section = (typeof SECTIONS)[number];
/** Who is present and who is away. All else comes with the report, or as soon as that has changed. */
const REFRESH_MS = 6000;

const sectionInAddress = (): Section => SECTIONS.find((name) => location.hash === `#${name}`) ?? "tables";

export function DeskPage({ id }: { id: string }): JSX.Element {
  const { data: event, error, reload } = useEvent(id);
  const version = event && `${event.logSize}-${event.people.length}-${event.status}`;
  const view = useApi<DeskView>(event?.you?.host ? `/events/${id}/desk?version=${version}` : undefined, {
    refreshMs: REFRESH_MS,
  });
  const [section, setSection] = useState(sectionInAddress);
  useEffect(() => {
    const follow = (): void => setSection(sectionInAddress());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  useGoToOwnTable(event);
  if (!event) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const back = (
    <a class="button" href={`/event/${id}`}>
      {t.events.back}
    </a>
  );
  if (!event.you?.host) return <Notice title={desk.hostsOnly}>{back}</Notice>;

  const present = view.data && new Set([...view.data.present, ownNumber(event) ?? -1]);
  const pending = countWhere(event.people, ({ pending, withdrawn }) => pending === true && !withdrawn);
  const show = (name: Section): void => {
    history.pushState(null, "", `#${name}`);
    setSection(name);
  };
  return (
    <ActingOn.Provider value={{ id, reload }}>
      <Page title={night.desk} lead={event.title} actions={back}>
        <YourTable event={event} />
        <Problem text={error} />
        <OpenCalls event={event} />
        <div class="desk-sections">
          <Choice
            label={desk.section}
            options={SECTIONS}
            describe={(name) =>
              desk.sections[name] + (name === "people" && pending > 0 ? ` (${pending})` : "")
            }
            value={section}
            onChange={show}
          />
        </div>
        {section === "tables" && (
          <>
            {event.status === "finished" && <p class="banner">{t.events.statuses.finished}</p>}
            {event.status === "waiting" && (
              <Seating event={event} seating={view.data?.seating} present={present} />
            )}
            <DeskTables event={event} glances={view.data?.tables} present={present} />
          </>
        )}
        {section === "people" && (
          <div class="columns">
            <DeskOptions event={event} />
            <DeskPeople event={event} present={present} />
          </div>
        )}
        {section === "announce" && <Announce event={event} />}
        {section === "penalties" && <DeskPenalties event={event} />}
        {section === "log" && (
          <Card title={desk.log.title}>
            <EventLog event={event} />
          </Card>
        )}
        <CallAlert event={event} />
      </Page>
    </ActingOn.Provider>
  );
}
