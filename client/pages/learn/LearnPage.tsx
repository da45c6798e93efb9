import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { Page } from "../../ui/Page.tsx";
import { Tabs } from "../../ui/Tabs.tsx";

const PAGES = [
  ["/learn", "howTo"],
  ["/fan", "fan"],
  ["/calculator", "calculator"],
] as const;

export function LearnPage({
  page,
  children,
}: {
  page: (typeof PAGES)[number][1];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Page
      title={t.learn[page]}
      actions={<Tabs label={t.nav.learn} pages={PAGES} titles={t.learn} current={page} />}
    >
      {children}
    </Page>
  );
}
