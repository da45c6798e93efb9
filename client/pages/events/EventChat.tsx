import type { JSX } from "preact";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { Card } from "../../ui/Page.tsx";
import { ChatBox } from "../chat/ChatBox.tsx";
import { useChat } from "../chat/use-chat.ts";

const REFRESH_MS = 3000;

export function EventChat({
  event: { id, you, people, played },
}: {
  event: EventReport;
}): JSX.Element | null {
  const takesPart = you && (you.host || !people[you.number ?? -1]?.withdrawn);
  const chat = useChat(takesPart ? `/events/${id}` : undefined, 0, REFRESH_MS);
  if (!chat) return null;
  const playing = played
    .at(-1)
    ?.tables.some(({ lineup, finished }) => !finished && lineup.includes(you?.number ?? -1));
  return (
    <Card title={t.chat.title}>
      <ChatBox chat={chat} silenced={playing ? t.chat.atTable : undefined} />
    </Card>
  );
}
