import type { ComponentChildren, JSX } from "preact";
import type { Access } from "../../../shared/protocol/operator.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { useApi } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { Tabs } from "../../ui/Tabs.tsx";

interface PeoplePageProps {
  /** Absent on someone else's profile. */
  readonly tab?: keyof typeof t.people.tabs;
  readonly title: string;
  readonly lead?: string;
  readonly children: ComponentChildren;
}

export function PeoplePage({ tab, children, ...heading }: PeoplePageProps): JSX.Element {
  const me = savedIdentity();
  const access = useApi<Access>(me && "/access").data;
  const tabs = [
    ...(me ? [[`/people/${me.id}`, "profile"] as const] : []),
    ["/ratings", "ratings"],
    ["/me", "account"],
    ...(access?.operator ? [["/operator", "operator"] as const] : []),
  ] as const;
  return (
    <Page
      {...heading}
      actions={
        <Tabs
          label={t.people.you}
          pages={tabs}
          titles={{ ...t.people.tabs, operator: t.access.operatorPage }}
          current={tab}
        />
      }
    >
      {children}
    </Page>
  );
}
