import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { Page } from "../../ui/Page.tsx";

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
    ...(me ? [["profile", `/people/${me.id}`] as const] : []),
    ["ratings", "/ratings"],
    ["account", "/me"],
  ] as const;
  return (
    <Page
      {...heading}
      actions={
        <nav class="tabs" aria-label={t.people.you}>
          {tabs.map(([name, path]) => (
            <a key={path} href={path} aria-current={name === tab ? "page" : undefined}>
              {t.people.tabs[name]}
            </a>
          ))}
        </nav>
      }
    >
      {children}
    </Page>
  );
}
