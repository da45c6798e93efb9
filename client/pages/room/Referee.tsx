// What an event and its referee have to say at a table.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LogEntry } from "../../../shared/protocol/desk.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import type { EventPlace } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { load, save } from "../../storage/saved.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { shortNumber } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { CallReferee, describeCall, OpenCalls } from "../events/calls.tsx";
import { callsToAnswer, ownCall, ownNumber, timeLeft } from "../events/event-view.ts";
import { AnnouncementNote, PenaltyList } from "../events/notices.tsx";
import { MenuClock } from "./MenuClock.tsx";
import type { RoomContext } from "./room-context.ts";

const KEPT_AS_READ = 200;

interface News {
  readonly key: string;
  readonly title: string;
  readonly text?: string;
}

const ownPenalties = (report: EventReport): NonNullable<EventReport["penalties"]> =>
  report.penalties?.filter(({ number }) => number === ownNumber(report)) ?? [];

function newsIn(report: EventReport, { round, lastHand }: EventPlace): News[] {
  const { announcement } = report;
  const call = ownCall(report);
  const news: (News | false | undefined)[] = [
    ...callsToAnswer(report)
      .filter((open) => open !== call)
      .map((open) => ({ key: `call ${open.id}`, title: describeCall(report, open) })),
    call?.answer &&
      call.round === round && {
        key: `answer ${call.id}`,
        title: night.call.answered,
        text: call.answer.text ?? night.call.coming,
      },
    ...ownPenalties(report)
      .filter((penalty) => penalty.round === round)
      .map(({ id, points, score, reason }) => ({
        key: `penalty ${id}`,
        title: night.penalties.yours,
        text: `${night.penalties.amount(points, score)} · ${reason}`,
      })),
    announcement && {
      key: `announcement ${announcement.id}`,
      title: night.announcement,
      text: announcement.text,
    },
    lastHand && { key: `last hand ${round}`, title: t.events.minutesLeft(0), text: night.lastHand },
  ];
  return news.flatMap((item) => (item ? { ...item, key: `${report.id} ${item.key}` } : []));
}

/** A report has only the penalties that stand. The log is asked about one that was told here, and has gone. */
function useTakenBack(report: EventReport | undefined, read: readonly string[]): News[] {
  const seen = useRef(new Set<number>()).current;
  const keyOf = (kind: string, id: number | ""): string => `${report?.id} ${kind} ${id}`;
  const told = keyOf("penalty", "");
  for (const key of read) if (key.startsWith(told)) seen.add(Number(key.slice(told.length)));
  for (const { id } of report ? ownPenalties(report) : []) seen.add(id);
  const gone = [...seen].filter(
    (id) =>
      report?.penalties?.every((standing) => standing.id !== id) && !read.includes(keyOf("take-back", id)),
  );
  const path = gone.length > 0 ? `/events/${report?.id}/log?gone=${gone}` : undefined;
  const log = useApi<{ log: LogEntry[] }>(path).data?.log ?? [];
  return log.flatMap(({ act }) => {
    if (act.type !== "take-back" || !gone.includes(act.penalty)) return [];
    const given = log.find(({ id }) => id === act.penalty)?.act;
    if (given?.type !== "penalty") return [];
    const title = night.penalties.takenBack(night.penalties.amount(given.points, given.score));
    return { key: keyOf("take-back", act.penalty), title, text: act.reason };
  });
}

/** What this visitor has not yet read, if there is any. It stays until they say that they have. */
export function useRefereeNews({ event, table }: RoomContext): JSX.Element | undefined {
  const [read, setRead] = useState(() => load<string[]>("newsRead", []));
  const takenBack = useTakenBack(event?.report, read);
  if (!event?.report || !table.event) return undefined;
  const unread = [...takenBack, ...newsIn(event.report, table.event)].filter(
    ({ key }) => !read.includes(key),
  );
  if (unread.length === 0) return undefined;
  const dismiss = (): void => {
    const all = [...unread.map(({ key }) => key), ...read].slice(0, KEPT_AS_READ);
    save("newsRead", all);
    setRead(all);
  };
  return (
    <div class="announcement referee-news stack" role="status">
      <div class="stack">
        {unread.map(({ key, title, text }) => (
          <div key={key}>
            <h2>{title}</h2>
            {text && <bdi>{text}</bdi>}
          </div>
        ))}
      </div>
      <button type="button" onClick={dismiss}>
        {t.shuffle.understood}
      </button>
    </div>
  );
}

/** The table's clock, which opens all that concerns the referee. */
export function RefereeChip({ room }: { room: RoomContext }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const { event: place, phase } = room.table;
  const report = room.event?.report;
  if (!place) return null;
  const clock = phase === "finished" ? undefined : timeLeft(place);
  if (!report) return clock ? <span class="chip">{clock}</span> : null;
  const calls = callsToAnswer(report).length;
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class={`chip referee ${calls > 0 || place.lastHand ? "warned" : ""}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="flag" />
        <span class={clock ? "unseen" : "optional"}>{night.referee}</span>
        {clock && <span>{timeLeft(place, night.minutes)}</span>}
        {calls > 0 && <span class="unread">{calls}</span>}
      </button>
      {open && (
        <Dialog title={night.referee} onClose={close}>
          <MenuClock room={room} />
          <p class="hint">
            {[report.title, night.placeOf(place.round, place.table), clock].filter(Boolean).join(" · ")}
          </p>
          <RefereePanel report={report} />
          <CloseRow onClose={close} />
        </Dialog>
      )}
    </>
  );
}

export function RefereePanel({ report }: { report: EventReport }): JSX.Element {
  return (
    <>
      <OpenCalls event={report} />
      <AnnouncementNote event={report} />
      <PenaltyList event={report} penalties={ownPenalties(report)} />
      <CallReferee event={report} />
      {report.you?.host && (
        <p>
          {/* In a tab of its own, so that the seat stays connected. */}
          <a class="button" href={`/event/${report.id}/desk`} target="_blank" rel="noreferrer">
            {night.desk}
          </a>
        </p>
      )}
    </>
  );
}

/** As the event counts them. A duplicate round's are known only when every table has finished. */
export function PointsEarned({ room: { event, table } }: { room: RoomContext }): JSX.Element | null {
  const report = event?.report;
  const tables = report?.played[(table.event?.round ?? 0) - 1]?.tables ?? [];
  const own = tables[(table.event?.table ?? 0) - 1];
  const result = report && own?.results.find(({ number }) => number === ownNumber(report));
  const settled = (table.settings.duplicate ? tables : [own]).every((one) => one?.finished);
  return result && settled ? <p class="banner">{night.earned(shortNumber(result.points))}</p> : null;
}
