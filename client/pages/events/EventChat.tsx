import type { JSX } from "preact";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { Card } from "../../ui/Page.tsx";
import { ChatBox } from "../chat/ChatBox.tsx";
import { useChat } from "../chat/use-chat.ts";

export function EventChat({
  event: { id, you, people, played, chatVersion },
}: {
  event: EventReport;
}): JSX.Element | null {
  const own = people[you?.number ?? -1];
  const takesPart = savedIdentity() && you && (you.host || !(own?.withdrawn || own?.pending));
  const playing = played
    .at(-1)
    ?.tables.some(({ lineup, finished, real }) => !finished && !real && lineup.includes(you?.number ?? -1));
  // What was said while they played is shown to them only afterwards.
  const chat = useChat(takesPart ? `/events/${id}` : undefined, playing ? "playing" : chatVersion);
  if (!chat) return null;
  return (
    <Card title={t.chat.title}>
      <ChatBox chat={chat} silenced={playing ? t.chat.atTable : undefined} />
    </Card>
  );
}
