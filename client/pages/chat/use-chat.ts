import { useState } from "preact/hooks";
import type { Chat, ChatLine } from "../../../shared/protocol/chat.ts";
import { load, save } from "../../storage/saved.ts";
import { useApi } from "../../ui/hooks.ts";

const MAX_MUTED = 200;

export interface ChatState {
  /** Of the room or the event. */
  readonly path: string;
  /** Without those of muted people. */
  readonly lines: readonly ChatLine[];
  /** The last line of each muted person who has spoken here. */
  readonly muted: readonly ChatLine[];
  setMuted(author: string, muted: boolean): void;
  reload(): void;
}

/** Fetches again when `version` changes. Muting is this browser's own affair. */
export function useChat(path: string | undefined, version: number | string = 0): ChatState | undefined {
  const { data, reload } = useApi<Chat>(path && `${path}/chat?version=${version}`);
  const [muted, setMuted] = useState(() => load<string[]>("muted", []));
  if (!path || !data) return undefined;
  const hidden = data.lines.filter(({ author, mine }) => !mine && muted.includes(author));
  return {
    path,
    lines: data.lines.filter((line) => !hidden.includes(line)),
    muted: [...new Map(hidden.map((line) => [line.author, line])).values()],
    setMuted(author, mute) {
      const others = load<string[]>("muted", []).filter((other) => other !== author);
      const all = mute ? [author, ...others].slice(0, MAX_MUTED) : others;
      save("muted", all);
      setMuted(all);
    },
    reload,
  };
}
