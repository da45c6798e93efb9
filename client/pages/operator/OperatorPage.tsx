import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { operator as words } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { ensurePerson } from "../../net/person.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { useAccess } from "../../ui/Access.tsx";
import { describeError } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { ActLog } from "./ActLog.tsx";
import { ClubList } from "./ClubList.tsx";
import { EventList } from "./EventList.tsx";
import { PeopleList } from "./PeopleList.tsx";
import { RoomList } from "./RoomList.tsx";
import { ServerSettings } from "./ServerSettings.tsx";

const VIEWS = {
  server: ServerSettings,
  rooms: RoomList,
  events: EventList,
  clubs: ClubList,
  people: PeopleList,
  log: ActLog,
};
type Tab = keyof typeof VIEWS;
const TABS = (Object.keys(VIEWS) as Tab[]).map(
  (tab) => [tab === "server" ? "/operator" : `/operator/${tab}`, tab] as const,
);
const COMMAND = "xipai operator";

interface LinkUse {
  readonly pending?: boolean;
  readonly used?: boolean;
  readonly problem?: string;
}

/** Uses the code in the address's fragment, which is then taken out of the browser's history. */
function useLink(used: () => void): LinkUse {
  const [state, setState] = useState<LinkUse>({ pending: location.hash !== "" });
  useEffect(() => {
    const use = async (): Promise<void> => {
      const code = location.hash.slice(1);
      if (!code) return;
      try {
        await ensurePerson("");
        await request("/operator/link", { code });
        history.replaceState(null, "", location.pathname);
        setState({ used: true });
        used();
      } catch (error) {
        setState({ problem: describeError(error) });
      }
    };
    void use();
    addEventListener("hashchange", use);
    return () => removeEventListener("hashchange", use);
  }, []);
  return state;
}

export function OperatorPage({ tab }: { tab?: string }): JSX.Element {
  const { data: access, error, reload } = useAccess();
  const { pending, used, problem } = useLink(reload);
  const current = TABS.find(([, name]) => name === tab)?.[1] ?? "server";
  const View = VIEWS[current];
  if (!access?.operator) {
    const isStranger = access && !pending && !used;
    return (
      <Page title={isStranger ? words.strangers : words.title}>
        <Problem text={problem ?? error} />
        {isStranger && (
          <p>
            {words.howToBecome} <code>{COMMAND}</code>
          </p>
        )}
      </Page>
    );
  }
  const tabs = (
    <div class="operator-tabs">
      <Tabs label={words.title} pages={TABS} titles={words.tabs} current={current} />
    </div>
  );
  return (
    <Page title={words.title} lead={words.lead} actions={tabs}>
      <Problem text={problem} />
      {used && (
        <div class="banner spread" role="status">
          <span>{words.welcome(savedIdentity()?.name ?? "")}</span>
          <a href="/me">{words.ownAccount}</a>
        </div>
      )}
      <View />
    </Page>
  );
}
