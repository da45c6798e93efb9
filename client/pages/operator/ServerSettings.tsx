import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Health, ServerNotice } from "../../../shared/protocol/operator.ts";
import { MAX_NOTICE_LENGTH, OPENERS, type Openers } from "../../../shared/protocol/operator-constants.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { useAccess } from "../../ui/Access.tsx";
import { Choice, onSubmit } from "../../ui/fields.tsx";
import { describeError, useApi } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { REFRESH_MS } from "./PagedList.tsx";

export function ServerSettings(): JSX.Element {
  return (
    <div class="columns">
      <StoreHealth />
      <div class="stack">
        <NoticeForm />
        <OpenersChoice />
      </div>
    </div>
  );
}

const Mark = ({ isBad, text }: { isBad: boolean; text: string }): JSX.Element => (
  <span class={`badge ${isBad ? "suspect" : ""}`}>{text}</span>
);

function StoreHealth(): JSX.Element {
  const { data, error } = useApi<Health>("/operator/health", { refreshMs: REFRESH_MS });
  const words = operator.health;
  if (!data) return <Problem text={error} />;
  const { store, followers } = data;
  const facts = [
    [words.kind, words.size(store.kind, (store.bytes / 1e6).toFixed(1))],
    [words.read, words.milliseconds(store.readMs)],
    [words.servers, data.servers],
    [words.rooms, data.rooms],
    [words.setAside, data.roomsSetAside],
    [words.hands, data.hands],
  ];
  const state = !error && <Mark isBad={store.failing} text={store.failing ? words.failing : words.working} />;
  return (
    <div class="stack">
      <Card title={words.title} actions={state}>
        <Problem text={error} />
        <dl class="facts">
          {facts.map(([name, value]) => [<dt key="name">{name}</dt>, <dd key="value">{value}</dd>])}
        </dl>
      </Card>
      <Card title={words.followers}>
        <ul class="listing">
          {followers.map(({ name, behind, failing }) => (
            <li key={name}>
              <div>{words.followerNames[name] ?? name}</div>
              {failing && <Mark isBad text={words.failing} />}
              <Mark isBad={behind > 0} text={behind > 0 ? words.behind(behind) : words.upToDate} />
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

function NoticeForm(): JSX.Element {
  const { data, reload } = useApi<{ notice?: ServerNotice }>("/notice", { refreshMs: REFRESH_MS });
  const [text, setText] = useState("");
  const { run, busy, problem } = useRequest();
  const words = operator.notice;
  const post = async (): Promise<void> => {
    await request("/operator/notice", { text });
    setText("");
    reload();
  };
  const remove = (): Promise<void> => request("/operator/notice", {}, "DELETE").then(reload);
  return (
    <Card title={words.title}>
      {data?.notice && (
        <div class="server-notice posted">
          <p>{data.notice.text}</p>
          <button type="button" class="small" {...busy} onClick={() => run(remove, "remove")}>
            {words.remove}
          </button>
        </div>
      )}
      <form class="row name-form" onSubmit={onSubmit(() => run(post))}>
        <TextField optional label={words.text} longest={MAX_NOTICE_LENGTH} value={text} onChange={setText} />
        <button type="submit" class="primary" disabled={text.trim() === ""} {...busy}>
          {words.post}
        </button>
      </form>
      <Problem text={problem} />
    </Card>
  );
}

function OpenersChoice(): JSX.Element {
  const { data, reload } = useAccess();
  const [problem, setProblem] = useState<string>();
  const words = operator.openers;
  // Not through `useRequest`, which would drop a quick second choice.
  const choose = (openers: Openers): void =>
    void request("/operator/openers", { openers })
      .then(() => undefined, describeError)
      .then(setProblem)
      .finally(reload);
  return (
    <Card title={words.title}>
      <Choice
        label={words.label}
        value={data?.openers ?? "anyone"}
        options={OPENERS}
        describe={(openers) => words[openers]}
        hint={words.hint}
        onChange={choose}
      />
      <Problem text={problem} />
    </Card>
  );
}
