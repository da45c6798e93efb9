import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countWhere } from "../../../shared/base/lists.ts";
import { t } from "../../i18n/index.ts";
import { load, save } from "../../storage/saved.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Card } from "../../ui/Page.tsx";
import { ChatBox } from "../chat/ChatBox.tsx";
import { type ChatState, useChat } from "../chat/use-chat.ts";
import { MenuClock } from "./MenuClock.tsx";
import type { RoomContext } from "./room-context.ts";

const useRoomChat = ({ table, connection, chatVersion }: RoomContext): ChatState | undefined =>
  useChat(table.settings.visibility === "private" ? `/rooms/${connection.roomId}` : undefined, chatVersion);

function useUnread(chat: ChatState | undefined, shown: boolean): number {
  const latest = chat?.lines.at(-1)?.at;
  useEffect(() => {
    if (shown && latest) save("chatRead", { path: chat?.path, at: latest });
  }, [shown, latest]);
  const read = load("chatRead", { path: "", at: 0 });
  const readUpTo = read.path === chat?.path ? read.at : 0;
  return shown ? 0 : countWhere(chat?.lines ?? [], ({ at, mine }) => at > readUpTo && !mine);
}

export function ChatCard({ room }: { room: RoomContext }): JSX.Element | null {
  const chat = useRoomChat(room);
  useUnread(chat, true);
  if (!chat) return null;
  return (
    <Card title={t.chat.title}>
      <ChatBox chat={chat} />
    </Card>
  );
}

/** It covers the table only when asked to, and is not there for someone who has only bots to talk to. */
export function ChatChip({ room }: { room: RoomContext }): JSX.Element | null {
  const { table, me } = room;
  const chat = useRoomChat(room);
  const [open, setOpen] = useState(false);
  const unread = useUnread(chat, open);
  const hasCompany = table.players.some(({ bot, gone }, player) => !bot && !gone && player !== me);
  if (!chat || (!hasCompany && chat.lines.length + chat.muted.length === 0)) return null;
  const close = (): void => setOpen(false);
  const inHand = table.phase === "playing" && !table.game?.hand?.result;
  return (
    <>
      <button
        type="button"
        class={`chip chat-chip ${unread > 0 ? "warned" : ""}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="chat" />
        <span class="optional">{t.chat.title}</span>
        {unread > 0 && <span class="unread">{unread}</span>}
      </button>
      {open && (
        <Dialog title={t.chat.title} onClose={close}>
          <MenuClock room={room} />
          <ChatBox chat={chat} silenced={me === undefined && inHand ? t.chat.inHand : undefined} />
          <CloseRow onClose={close} />
        </Dialog>
      )}
    </>
  );
}
