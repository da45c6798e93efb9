import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_EVENT_ROUNDS, MAX_ROUND_MINUTES, MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import type { CreatedEvent, EventSettings } from "../../../shared/protocol/events.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import type { TournamentListing } from "../../../shared/protocol/tournaments.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { personOrGuestName } from "../../net/person.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { savedEvents, savedName, saveEvent } from "../../storage/saved.ts";
import { AccessNote, useAccess } from "../../ui/Access.tsx";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { Choice, onSubmit, WholeNumber } from "../../ui/fields.tsx";
import { dateTime } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { refusalOf } from "../../ui/shuffle.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { useRequest } from "../../ui/use-request.ts";
import { MyClubs } from "../clubs/MyClubs.tsx";
import { MoreSettings } from "../lobby/MoreSettings.tsx";
import {
  DEFAULT_SETTINGS,
  RatedOrShuffle,
  RulesField,
  SettingsFields,
  usePaced,
} from "../lobby/SettingsFields.tsx";
import { EntryOptions } from "./EntryOptions.tsx";

const DEFAULT_MINUTES = 60;

export function EventsPage(): JSX.Element {
  const here = savedEvents().map(({ id, title, hostToken }) => ({
    id,
    title,
    host: hostToken !== undefined,
  }));
  const anywhere = useAccount().data?.events ?? [];
  const mine = [...new Map([...here, ...anywhere].map((event) => [event.id, event])).values()];
  return (
    <Page title={t.events.title} lead={t.events.intro}>
      <HostForm />
      <div class="columns level">
        <Card title={t.events.mine}>
          {mine.length === 0 && <p class="empty">{t.events.none}</p>}
          <ul class="listing">
            {mine.map(({ id, title, host }) => (
              <li key={id}>
                <div>
                  <a href={`/event/${id}`}>{title}</a>
                </div>
                {host && <span class="badge">{t.room.host}</span>}
              </li>
            ))}
          </ul>
        </Card>
        <MyClubs offersFounding />
      </div>
      <Tournaments />
    </Page>
  );
}

/** A season opens its nights at another `path`. */
export function HostForm({
  path = "/events",
  defaultTitle = t.events.defaultName,
}: {
  path?: string;
  defaultTitle?: string;
}): JSX.Element {
  const [event, setEvent] = useState<Omit<EventSettings, "bot">>({
    title: "",
    rounds: 1,
    settings: { ...DEFAULT_SETTINGS, coach: false },
  });
  const { leave, busy, problem } = useRequest();
  const settings = usePaced(event.settings);
  const { bot } = usePreferences();
  const access = useAccess();
  const change = (part: Partial<EventSettings>): void => setEvent({ ...event, ...part });
  const open = async (): Promise<void> => {
    const title = event.title.trim() || defaultTitle;
    await personOrGuestName(savedName());
    const { eventId, token } = await request<CreatedEvent>(path, { ...event, settings, title, bot });
    saveEvent({ id: eventId, title, hostToken: token });
    location.assign(`/event/${eventId}`);
  };
  const fields = {
    inEvent: true,
    value: event.settings,
    onChange: (settings: Settings) => change({ settings }),
  };
  const words = t.events;
  return (
    <Card title={words.host}>
      <AccessNote access={access} />
      <form class="columns" onSubmit={onSubmit(() => leave(open))}>
        <div class="stack">
          <div class="row">
            <label class="field grow">
              {words.name}
              <input
                type="text"
                maxLength={MAX_TITLE_LENGTH}
                placeholder={defaultTitle}
                value={event.title}
                onInput={({ currentTarget }) => change({ title: currentTarget.value })}
              />
            </label>
            <WholeNumber
              label={words.rounds}
              max={MAX_EVENT_ROUNDS}
              value={event.rounds}
              onChange={(rounds) => change({ rounds })}
            />
          </div>
          <div class="row limit">
            <Choice
              label={words.limit}
              options={[false, true]}
              describe={(on) => (on ? words.limited : words.noLimit)}
              value={event.minutes !== undefined}
              onChange={(on) => change({ minutes: on ? DEFAULT_MINUTES : undefined })}
            />
            {event.minutes && (
              <WholeNumber
                label={words.minutes}
                max={MAX_ROUND_MINUTES}
                value={event.minutes}
                onChange={(minutes) => change({ minutes })}
              />
            )}
          </div>
          {event.minutes && <p class="hint">{words.limitHint}</p>}
          <RulesField {...fields} />
          <EntryOptions value={event} onChange={change} />
        </div>
        <div class="stack">
          <RatedOrShuffle {...fields} />
          <MoreSettings settings={settings}>
            <SettingsFields {...fields} />
            <BotLevel />
          </MoreSettings>
        </div>
        <div class="stack across">
          <Problem text={problem} />
          <button
            type="submit"
            class="primary"
            disabled={!access.mayOpen || refusalOf(event.settings) !== undefined}
            {...busy}
          >
            {words.open}
          </button>
        </div>
      </form>
    </Card>
  );
}

function Tournaments(): JSX.Element {
  const { data, error } = useApi<{ tournaments: TournamentListing[] }>("/tournaments");
  return (
    <Card title={t.tournament.title}>
      <Problem text={error} />
      {data?.tournaments.length === 0 && (
        <p class="empty">
          {t.tournament.none} <code>xipai tournament</code>
        </p>
      )}
      <ul class="listing">
        {data?.tournaments.map(({ id, title, startedAt, entrants, rounds, walls }) => (
          <li key={id}>
            <div>
              <a href={`/tournament/${id}`}>{title}</a>
              <small>{`${dateTime(startedAt)} · ${t.tournament.summary(entrants.length, rounds, walls)}`}</small>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
