import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { Page } from "../../ui/Page.tsx";
import { Tabs } from "../../ui/Tabs.tsx";

/** Tells namesakes apart. */
export const tagOf = (id: string): string => `#${id.slice(0, 6)}`;

interface PeoplePageProps {
  /** Absent on someone else's profile. */
  readonly tab?: keyof typeof t.people.tabs;
  readonly title: string;
  readonly lead?: string;
  readonly children: ComponentChildren;
}

export function PeoplePage({ tab, children, ...heading }: PeoplePageProps): JSX.Element {
  const me = savedIdentity();
  const tabs = [
    ...(me ? [[`/people/${me.id}`, "profile"] as const] : []),
    ["/ratings", "ratings"],
    ["/me", "account"],
  ] as const;
  return (
    <Page
      {...heading}
      actions={<Tabs label={t.people.you} pages={tabs} titles={t.people.tabs} current={tab} />}
    >
      {children}
    </Page>
  );
}
