import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/constants.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { ensurePerson } from "../../net/person.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { savedName } from "../../storage/saved.ts";
import { onSubmit } from "../../ui/fields.tsx";
import { describeError } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";
import type { ChatState } from "./use-chat.ts";

/** Within so many pixels of its end, the list follows new lines. */
const NEAR_END = 120;

/** `silenced` says why this visitor may not speak just now. */
export function ChatBox({ chat, silenced }: { chat: ChatState; silenced?: string }): JSX.Element {
  const { path, lines, muted, setMuted, reload } = chat;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const sending = useRef(Promise.resolve());
  const log = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    // A dialog has no size until it is shown.
    requestAnimationFrame(() => follows.current && log.current?.scrollTo(0, log.current.scrollHeight));
  }, [lines.at(-1)?.at]);
  const post = async (): Promise<void> => {
    if (!savedIdentity()) await ensurePerson(savedName());
    await request(`${path}/chat`, { text });
    follows.current = true;
    reload();
  };
  const say = (): void => {
    if (!text.trim()) return;
    setText("");
    setProblem(undefined);
    // Lines leave in order, and one that is refused comes back to the field.
    sending.current = sending.current.then(post).catch((error: unknown) => {
      setText((typed) => `${text} ${typed}`.trim());
      setProblem(describeError(error));
    });
  };
  const words = t.chat;
  return (
    <div class="chat stack">
      <div
        ref={log}
        role="log"
        aria-label={words.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          follows.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
        }}
      >
        {lines.length === 0 && <p class="hint">{words.empty}</p>}
        {lines.map(({ at, author, name, text, spectator, host, mine }) => (
          <div key={`${at} ${author}`} class={mine ? "line mine" : "line"}>
            <p>
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              {spectator && <small class="hint">{t.room.watching} </small>}
              {host && (
                <>
                  <span class="badge">{t.room.host}</span>{" "}
                </>
              )}
              <bdi>{text}</bdi>
            </p>
            {!mine && (
              <button
                type="button"
                class="small quiet"
                aria-label={words.muteName(name)}
                onClick={() => setMuted(author, true)}
              >
                {words.mute}
              </button>
            )}
          </div>
        ))}
      </div>
      {muted.length > 0 && (
        <p class="row">
          {muted.map(({ author, name }) => (
            <button key={author} type="button" class="small" onClick={() => setMuted(author, false)}>
              {words.unmute(name)}
            </button>
          ))}
        </p>
      )}
      <Problem text={problem} />
      {silenced ? (
        <p class="hint">{silenced}</p>
      ) : (
        <form class="row name-form" onSubmit={onSubmit(say)}>
          <label class="field">
            <span class="unseen">{words.prompt}</span>
            <input
              type="text"
              autocomplete="off"
              enterkeyhint="send"
              maxLength={MAX_CHAT_LENGTH}
              placeholder={words.prompt}
              value={text}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          </label>
          <button type="submit">{words.send}</button>
        </form>
      )}
    </div>
  );
}
