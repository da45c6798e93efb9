import type { JSX } from "preact";
import { MAX_NAME_LENGTH } from "../../../../shared/protocol/constants.ts";
import type { EventReport } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { Problem } from "../../../ui/Page.tsx";
import { SharedLink } from "../../../ui/SharedLink.tsx";
import { ActButton, ActForm, ActText, textOf, useAct } from "../acts.tsx";
import { EntryOptions } from "../EntryOptions.tsx";
import { Fold } from "../Fold.tsx";

/** In one column it is folded, since it stands above the list of people. */
const TWO_COLUMNS = "(min-width: 820px)";

/** How people come in, and when the event ends. */
export function DeskOptions({ event }: { event: EventReport }): JSX.Element | null {
  const { act, problem } = useAct();
  const { id, rounds, played, settings, status } = event;
  if (status === "finished") return null;
  return (
    <Fold title={desk.options.title} open={matchMedia(TWO_COLUMNS).matches}>
      <SharedLink label={t.room.invite} path={`/event/${id}`} qr={t.room.qr} />
      {!settings.rated && !settings.duplicate && (
        <>
          <ActForm
            class="row"
            submit={desk.people.add}
            action={(fields) => ({ type: "add", name: textOf(fields) })}
          >
            <ActText label={desk.people.addLabel} required maxLength={MAX_NAME_LENGTH} />
          </ActForm>
          <p class="hint">{desk.people.addHint}</p>
        </>
      )}
      <EntryOptions value={event} onChange={(change) => act({ type: "options", ...change })} />
      <Problem text={problem} />
      {played.length > 0 && played.length < rounds && (
        <div class="row act-row">
          <ActButton
            action={{ type: "finish" }}
            question={desk.options.confirmFinish(rounds - played.length)}
          >
            {desk.options.finish}
          </ActButton>
        </div>
      )}
    </Fold>
  );
}
