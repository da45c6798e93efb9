import type { JSX } from "preact";
import type { Access } from "../../shared/protocol/operator.ts";
import { t } from "../i18n/index.ts";
import { ensurePerson } from "../net/person.ts";
import { savedIdentity } from "../storage/identity.ts";
import { savedName } from "../storage/saved.ts";
import { tagOf } from "./format.ts";
import { isOutage, useApi } from "./hooks.ts";
import { Problem } from "./Page.tsx";
import { useRequest } from "./use-request.ts";

const REFRESH_MS = 15_000;

type KnownAccess = ReturnType<typeof useApi<Access>> & {
  readonly isBanned: boolean;
  readonly mayOpen: boolean;
};

/** Until the server has answered, everything is taken to be allowed. */
export function useAccess(): KnownAccess {
  const answer = useApi<Access>("/access", { refreshMs: REFRESH_MS });
  const isBanned = answer.reason === "banned";
  return { ...answer, isBanned, mayOpen: !isBanned && (answer.data?.mayOpen ?? true) };
}

/** Says so beforehand, to someone who may not open anything: a stranger, or a person who is banned. */
export function AccessNote({ access: { data, error, reload } }: { access: KnownAccess }): JSX.Element | null {
  const { run, busy, problem } = useRequest();
  const me = savedIdentity();
  const words = t.access;
  if (error && !isOutage(error))
    return (
      <>
        <Problem text={error} />
        {me && (
          <p>
            <a href="/me">{t.account.data}</a>
          </p>
        )}
      </>
    );
  if (!data || data.mayOpen) return null;
  return (
    <div class="banner spread">
      <p class="grow wide">
        <b>{words.membersOnly}</b> {words.stillJoin}{" "}
        {problem ?? (me && words.askOperator(`${me.name} ${tagOf(me.id)}`))}
      </p>
      {!me && (
        <button type="button" {...busy} onClick={() => run(() => ensurePerson(savedName()).then(reload))}>
          {words.register}
        </button>
      )}
    </div>
  );
}
