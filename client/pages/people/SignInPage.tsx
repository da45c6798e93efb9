import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isId } from "../../../shared/base/ids.ts";
import { t } from "../../i18n/index.ts";
import { signIn } from "../../net/person.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { onSubmit } from "../../ui/fields.tsx";
import { Page, Problem } from "../../ui/Page.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { useRequest } from "../../ui/use-request.ts";

export function SignInPage(): JSX.Element {
  return (
    <Page title={t.signIn.title}>
      <div class="columns">
        <section class="card">
          <SignInForm />
        </section>
      </div>
    </Page>
  );
}

/** It waits for a press, so that neither a preview nor someone else's link signs this browser in. */
export function SignInForm(): JSX.Element {
  const [code, setCode] = useState("");
  const account = useAccount().data;
  const { leave, busy, problem } = useRequest();
  useEffect(() => {
    const take = (): void => setCode(location.hash.slice(1));
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  const submit = async (): Promise<void> => {
    // A whole link may have been pasted.
    await signIn(code.slice(code.indexOf("#") + 1));
    const room = new URLSearchParams(location.search).get("room") ?? "";
    location.replace(isId(room) ? `/room/${room}` : `/people/${savedIdentity()?.id}`);
  };
  const words = t.signIn;
  return (
    <form class="stack" onSubmit={onSubmit(() => leave(submit))}>
      <p>{words.hint}</p>
      {account && (
        <p class="caution">
          {words.replaces(account.name)}
          {account.devices.length === 1 && !account.hasRecoveryCode && <a href="/me">{words.saveFirst}</a>}
        </p>
      )}
      <div class="row name-form">
        <label class="field">
          {words.code}
          <input
            type="text"
            maxLength={300}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" disabled={code.trim() === ""} {...busy}>
          {words.action}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
