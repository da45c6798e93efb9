import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { Page } from "../../ui/Page.tsx";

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
      actions={
        <nav class="tabs" aria-label={t.nav.learn}>
          {PAGES.map(([path, name]) => (
            <a key={path} href={path} aria-current={name === page ? "page" : undefined}>
              {t.learn[name]}
            </a>
          ))}
        </nav>
      }
    >
      {children}
    </Page>
  );
}
