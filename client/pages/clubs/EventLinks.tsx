import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventLinks as Links } from "../../../shared/protocol/clubs.ts";
import { MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { clubs } from "../../i18n/clubs.ts";
import { request } from "../../net/api.ts";
import { savedEvent, saveEvent } from "../../storage/saved.ts";
import { sentences } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { TextField } from "../../ui/TextField.tsx";
import { FormDialog } from "./parts.tsx";
import { SheetLinks } from "./SheetTable.tsx";

const REFRESH_MS = 60_000;

/** For an event's page: its club and season, its other views, and the event that follows it. */
export function EventLinks({ event: { id, played, status, you } }: { event: EventReport }): JSX.Element {
  const links = useApi<Links>(`/events/${id}/links`, { refreshMs: REFRESH_MS }).data ?? {};
  const { club, season, role, next, nextTitle } = links;
  const [title, setTitle] = useState<string>();
  const token = savedEvent(id)?.hostToken;
  const mayRepeat = club ? role === "organiser" : token !== undefined || (you?.host && !you.cohost);
  const hasBegun = played.length > 0 || status === "finished";
  const words = clubs.again;
  const open = async (): Promise<void> => {
    const { eventId } = await request<{ eventId: string }>(`/events/${id}/again`, { token, title });
    if (!club && title) saveEvent({ id: eventId, title, hostToken: token });
    location.assign(`/event/${eventId}`);
  };
  return (
    <div class="event-links spread">
      {(club || next) && (
        <p>
          {club && season && (
            <span>
              <a href={`/club/${club.id}`}>{club.name}</a> ›{" "}
              <a href={`/season/${season.id}`}>{season.title}</a>
            </span>
          )}
          {next && (
            <span>
              {words.next} <a href={`/event/${next.id}`}>{next.title}</a>
            </span>
          )}
        </p>
      )}
      <div class="row">
        <SheetLinks path={`/event/${id}`} />
        {played.length > 0 && (
          <a class="button small" href={`/event/${id}/audit`}>
            {clubs.audit.link}
          </a>
        )}
        {mayRepeat && hasBegun && nextTitle && (
          <button
            type="button"
            class={`small ${status === "finished" ? "primary" : ""}`}
            onClick={() => setTitle(nextTitle)}
          >
            {words.button}
          </button>
        )}
      </div>
      {title !== undefined && (
        <FormDialog title={words.button} action={words.open} send={open} onClose={() => setTitle(undefined)}>
          <p class="hint">{sentences(words.hint, season && words.inSeason(season.title))}</p>
          <TextField label={words.name} longest={MAX_TITLE_LENGTH} value={title} onChange={setTitle} />
        </FormDialog>
      )}
    </div>
  );
}
