import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { XipaiError } from "../../../shared/base/errors.ts";
import type { Entered, EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { personOrGuestName } from "../../net/person.ts";
import { randomValue } from "../../net/random-value.ts";
import { type SavedEvent, savedEvent, saveEvent, saveToken } from "../../storage/saved.ts";
import { NameForm } from "../../ui/fields.tsx";
import { describeRules } from "../../ui/format.ts";
import { Notice, Page, Problem } from "../../ui/Page.tsx";
import { ShuffleNote } from "../../ui/shuffle.tsx";
import { Tags } from "../../ui/Tags.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { Invite } from "../room/Invite.tsx";
import { EventChat } from "./EventChat.tsx";
import { EventStandings } from "./EventStandings.tsx";
import { RoundTables } from "./RoundTables.tsx";
import { useEvent } from "./use-event.ts";

export function EventPage({ id }: { id: string }): JSX.Element {
  // Read anew each time, since a sign-out in any tab takes its tokens away.
  const saved = savedEvent(id);
  /** Kept until it is taken, so that joining again after a lost reply is the same request. */
  const offeredValue = useRef<string | undefined>(undefined);
  /** An entry was sent and not answered. Only asking again gives this browser its token, and keeps its value. */
  const unanswered = useRef(false);
  const { data: event, error, reload } = useEvent(id);
  const { run, busy, problem } = useRequest();
  if (!event) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;

  const { title, rounds, minutes, settings, people, played, status, commitments } = event;
  const mine = unanswered.current ? saved : withRole(event, saved);
  const isHost = mine?.hostToken !== undefined || event.you?.host === true;
  const attempt = (action: () => Promise<unknown>): void => run(() => action().finally(reload));
  const enter = async (typed: string): Promise<void> => {
    const name = await personOrGuestName(typed);
    // The commitments were shown first, so the server could not pick its seeds to suit this value.
    if (settings.duplicate) offeredValue.current ??= randomValue();
    const value = offeredValue.current;
    const distinctName = typed === t.lobby.guest;
    unanswered.current = true;
    const entered = await request<Entered>(`/events/${id}/enter`, { name, value, distinctName }).catch(
      (error: unknown) => {
        unanswered.current = !(error instanceof XipaiError);
        throw error;
      },
    );
    unanswered.current = false;
    offeredValue.current = undefined;
    saveEvent({ ...mine, id, title, entered, entry: value ? { commitments, value } : undefined });
  };
  const withdraw = (number: number): void => {
    const token = mine?.hostToken ?? mine?.entered?.token;
    if (!busy["aria-busy"] && confirm(t.events.confirmWithdraw(people[number]?.name ?? "")))
      attempt(() => request(`/events/${id}/withdraw`, { token, number }));
  };
  const me = mine?.entered && people[mine.entered.number];
  // A new entry would replace the token and the value that this round's table still needs.
  const mayEnter = !me || (me.withdrawn && status !== "playing");
  const takesEntries = played.length < rounds;
  const summary = [
    t.events.roundCount(rounds),
    ...(minutes ? [t.events.minutesEach(minutes)] : []),
    ...describeRules(settings),
    t.shuffle.describe(settings.shuffle),
  ];
  return (
    <Page title={title}>
      {mine && <YourTable event={event} mine={mine} />}
      <Problem text={problem ?? error} />
      <div class={takesEntries ? "columns" : "stack"}>
        <section class="card stack">
          <p role="status" class="verdict">
            {event.ceremony ? t.events.gathering : t.events.statuses[status]}
          </p>
          {settings.rated && (
            <p class="hint">
              <b>{t.rated.notice}</b> {t.rated.terms} {settings.duplicate && t.rated.ownTable}
            </p>
          )}
          {takesEntries && me && !me.withdrawn && <p class="banner">{t.events.joined(me.name)}</p>}
          {takesEntries && mayEnter && (
            <NameForm action={t.events.join} onName={(name) => attempt(() => enter(name))} busy={busy} />
          )}
          {isHost && status === "waiting" && (
            <button
              type="button"
              class="primary"
              disabled={people.every(({ withdrawn }) => withdrawn)}
              {...busy}
              onClick={() =>
                attempt(() =>
                  request(`/events/${id}/rounds`, { token: mine?.hostToken, round: played.length + 1 }),
                )
              }
            >
              {t.events.start(played.length + 1)}
            </button>
          )}
          {takesEntries && <Invite />}
          {settings.duplicate && <p class="hint">{t.events.duplicateHint}</p>}
          {settings.shuffle.mode !== "rng" && <ShuffleNote shuffle={settings.shuffle} />}
          <Tags tags={summary} />
        </section>
        <div class="stack">
          <EventStandings
            event={event}
            me={mine?.entered?.number}
            isHost={isHost}
            onWithdraw={takesEntries ? withdraw : undefined}
          />
          <EventChat event={event} />
        </div>
      </div>
      {played
        .map((_, index) => (
          <RoundTables key={index} event={event} round={index + 1} me={mine?.entered?.number} />
        ))
        .reverse()}
    </Page>
  );
}

/** Its person may have entered on another device. */
function withRole({ id, title, you }: EventReport, saved?: SavedEvent): SavedEvent | undefined {
  if (you?.number === undefined || you.number === saved?.entered?.number) return saved;
  return { ...saved, id, title, entered: { number: you.number }, entry: undefined };
}

/** Goes there unasked the first time, and after that only offers the way back. */
function YourTable({
  event: { id, played },
  mine,
}: {
  event: EventReport;
  mine: SavedEvent;
}): JSX.Element | null {
  const { entered } = mine;
  const tables = played.at(-1)?.tables ?? [];
  const index = tables.findIndex(
    ({ lineup, finished }) => entered && !finished && lineup.includes(entered.number),
  );
  const table = tables[index];
  const roomId = table?.real ? undefined : table?.roomId;
  const go = (): void => {
    if (!roomId) return;
    if (entered?.token) saveToken(roomId, entered.token);
    saveEvent({ ...mine, visited: roomId });
    location.assign(`/room/${roomId}`);
  };
  useEffect(() => {
    // Not from a second device, which would take the seat from the first.
    if (entered?.token && savedEvent(id)?.visited !== roomId) go();
  }, [roomId]);
  if (!roomId) return null;
  return (
    <div class="banner spread">
      <span>{t.events.yourTable(played.length, index + 1)}</span>
      <button type="button" class="primary" onClick={go}>
        {t.events.goToTable}
      </button>
    </div>
  );
}
