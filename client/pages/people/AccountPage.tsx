import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Account } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { fetchAnswer, request } from "../../net/api.ts";
import { ensurePerson } from "../../net/person.ts";
import { forgetIdentity, savedIdentity } from "../../storage/identity.ts";
import { forgetGames, savedEvents, savedName, savedSeats } from "../../storage/saved.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { NameField, onSubmit, Toggle } from "../../ui/fields.tsx";
import { Card, Problem } from "../../ui/Page.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { useRequest } from "../../ui/use-request.ts";
import { Devices } from "./Devices.tsx";
import { PeoplePage } from "./PeoplePage.tsx";
import { SignInForm } from "./SignInPage.tsx";

/** A device that has just been linked shows up by itself. */
const REFRESH_MS = 5000;

interface AccountProps {
  readonly account: Account;
  readonly reload: () => void;
}

export function AccountPage(): JSX.Element {
  const { data: account, error, reload } = useAccount(REFRESH_MS);
  const me = savedIdentity();
  const words = t.account;
  return (
    <PeoplePage tab="account" title={t.people.tabs.account} lead={words.lead}>
      <Problem text={error} />
      {/* Someone who is banned is refused all else. */}
      {me && error && !account && <OwnData account={me} />}
      {!me ? (
        <Nobody />
      ) : (
        account && (
          <div class="columns">
            <div class="stack">
              <Name account={account} reload={reload} />
              <Devices account={account} reload={reload} />
            </div>
            <div class="stack">
              <Recovery account={account} reload={reload} />
              <OwnData account={account} />
            </div>
          </div>
        )
      )}
    </PeoplePage>
  );
}

function Nobody(): JSX.Element {
  const hasTokens =
    savedSeats().length > 0 || savedEvents().some(({ hostToken, entered }) => hostToken ?? entered);
  const { leave, busy, problem } = useRequest();
  const words = t.account;
  return (
    <div class="columns">
      <Card title={hasTokens ? words.earlier : words.nobody}>
        <p>{hasTokens ? words.earlierHint : words.nobodyHint}</p>
        <Problem text={problem} />
        <p class="row">
          <a class={hasTokens ? "button" : "button primary"} href="/">
            {t.nav.play}
          </a>
          {hasTokens && (
            <button
              type="button"
              class="primary"
              {...busy}
              onClick={() => leave(() => ensurePerson(savedName()).then(() => location.reload()))}
            >
              {words.claim}
            </button>
          )}
        </p>
      </Card>
      <Card title={t.signIn.title}>
        <SignInForm />
      </Card>
    </div>
  );
}

function Name({ account: { id, name, hidden }, reload }: AccountProps): JSX.Element {
  const { run, busy, problem } = useRequest();
  const [saved, setSaved] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [hide, setHide] = useState<boolean>();
  const words = t.account;
  const change = async (change: object): Promise<void> => {
    await request(`/people/${id}`, change, "PATCH");
    reload();
  };
  const rename = async (): Promise<void> => {
    setSaved(false);
    await change({ name: typed ?? name });
    setSaved(true);
  };
  const toggle = (hidden: boolean): void =>
    run(() => {
      setHide(hidden);
      return change({ hidden }).catch((error: unknown) => {
        setHide(undefined);
        throw error;
      });
    });
  return (
    <Card title={t.people.you}>
      <form class="row name-form" onSubmit={onSubmit(() => run(rename))}>
        <NameField value={typed ?? name} onChange={setTyped} />
        <button type="submit" class="primary" disabled={typed?.trim() === ""} {...busy}>
          {words.rename}
        </button>
      </form>
      <p class="hint" role="status">
        {saved && `${words.renamed(name)} `}
        {words.renameHint}
      </p>
      <Toggle label={words.hide} value={hide ?? hidden} onChange={toggle} />
      <p class="hint">{words.hideHint}</p>
      <Problem text={problem} />
    </Card>
  );
}

function Recovery({ account: { id, hasRecoveryCode }, reload }: AccountProps): JSX.Element {
  const { run, busy, problem } = useRequest();
  const [code, setCode] = useState<string>();
  const words = t.account;
  const make = async (): Promise<void> => {
    if (hasRecoveryCode && !confirm(words.confirmReplace)) return;
    setCode((await request<{ code: string }>(`/people/${id}/recovery`, {})).code);
    reload();
  };
  return (
    <Card title={words.recovery}>
      <p class={hasRecoveryCode || code ? "" : "caution"}>
        {code ? words.keepCode : hasRecoveryCode ? words.hasCode : words.noCode}
      </p>
      <Problem text={problem} />
      {code ? (
        <CopyField wraps label={words.yourCode} value={code} />
      ) : (
        <p class="row">
          <button type="button" class={hasRecoveryCode ? "" : "primary"} {...busy} onClick={() => run(make)}>
            {hasRecoveryCode ? words.replaceCode : words.makeCode}
          </button>
        </p>
      )}
    </Card>
  );
}

function OwnData({ account: { id, name } }: { account: Pick<Account, "id" | "name"> }): JSX.Element {
  const { run, leave, busy, problem } = useRequest();
  const [erasing, setErasing] = useState(false);
  const words = t.account;
  const save = async (): Promise<void> =>
    download("xipai-person.json", await (await fetchAnswer(`/api/people/${id}/export`)).blob());
  const erase = async (): Promise<void> => {
    await request(`/people/${id}`, {}, "DELETE");
    forgetIdentity();
    forgetGames();
    location.assign("/erased");
  };
  return (
    <Card title={words.data}>
      <p class="hint">{words.dataHint}</p>
      {!erasing && <Problem text={problem} />}
      <p class="row">
        <button type="button" {...busy} onClick={() => run(save, "save")}>
          {words.download}
        </button>
        <button type="button" class="danger" onClick={() => setErasing(true)}>
          {words.erase}
        </button>
      </p>
      {erasing && (
        <Dialog title={words.eraseTitle(name)} onClose={() => setErasing(false)}>
          <p>{words.eraseHint}</p>
          <Problem text={problem} />
          <div class="row end">
            <button type="button" onClick={() => setErasing(false)}>
              {words.cancel}
            </button>
            <button type="button" class="danger" {...busy} onClick={() => leave(erase)}>
              {words.eraseForGood}
            </button>
          </div>
        </Dialog>
      )}
    </Card>
  );
}
