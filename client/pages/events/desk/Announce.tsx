import type { JSX } from "preact";
import type { EventReport } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { night } from "../../../i18n/night.ts";
import { Card } from "../../../ui/Page.tsx";
import { ActButton, ActForm, ActText, textOf } from "../acts.tsx";
import { AnnouncementNote } from "../notices.tsx";

export function Announce({ event }: { event: EventReport }): JSX.Element {
  const words = desk.announce;
  return (
    <Card title={night.announcement}>
      <AnnouncementNote event={event} />
      <ActForm
        class="row"
        submit={words.send}
        action={(fields) => ({ type: "announce", text: textOf(fields) })}
        buttons={event.announcement && <ActButton action={{ type: "announce" }}>{words.takeDown}</ActButton>}
      >
        <ActText label={words.label} required />
      </ActForm>
    </Card>
  );
}
