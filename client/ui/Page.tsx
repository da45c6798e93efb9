import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGE_NAMES, language, t } from "../i18n/index.ts";
import { switchLanguage } from "../storage/preferences.ts";

const SECTIONS = [
  ["/", "play"],
  ["/events", "events"],
  ["/learn", "learn"],
  ["/games", "games"],
  ["/shuffles", "shuffles"],
  ["/lab", "lab"],
] as const;

export function Page({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  useEffect(() => {
    document.title = title ? `${title} · Xipai` : "Xipai";
  }, [title]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          Xipai
        </a>
        <nav>
          {SECTIONS.map(([path, name]) => (
            <a key={path} href={path} aria-current={location.pathname === path ? "page" : undefined}>
              {t.nav[name]}
            </a>
          ))}
        </nav>
        <LanguageButton />
      </header>
      <main class="page">
        {title && <h1>{title}</h1>}
        {children}
      </main>
    </>
  );
}

/** A page that only has something to say. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Page title={title}>
      <p class="row">
        {children}
        <a class="button" href="/">
          {t.toLobby}
        </a>
      </p>
    </Page>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Problem({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** For a table that may be wider than the screen. */
export function Scrolls({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function LanguageButton(): JSX.Element {
  const other = language === "en" ? "zh" : "en";
  return (
    <button type="button" class="language" lang={other} onClick={() => switchLanguage(other)}>
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
