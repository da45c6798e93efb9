import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { LANGUAGE_NAMES, language, t } from "../i18n/index.ts";
import { savedIdentity } from "../storage/identity.ts";
import { switchLanguage } from "../storage/preferences.ts";
import { Tiles } from "../tiles/Tiles.tsx";
import { isOutage } from "./hooks.ts";
import { Icon } from "./Icon.tsx";
import { Outage } from "./Outage.tsx";
import { ServerChanges, ServerKey } from "./ServerKey.tsx";
import { ThemeButton } from "./ThemeButton.tsx";

/** Each section's address and name, and the pages that belong to it. */
const SECTIONS = [
  ["/", "play", /^\/($|room)/],
  ["/events", "events", /^\/(event|tournament)/],
  ["/clubs", "clubs", /^\/(club|season|join)/],
  ["/learn", "learn", /^\/(learn|fan|calculator)/],
  ["/games", "games", /^\/(game|replay)/],
  ["/shuffles", "shuffles", /^\/shuffles/],
  ["/lab", "lab", /^\/lab/],
] as const;
const DRAGONS = parseTiles("765z");

interface PageProps {
  readonly title?: string;
  /** A line under the title. */
  readonly lead?: string;
  /** Beside the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({ title, lead, actions, children }: PageProps): JSX.Element {
  return (
    <Frame title={title}>
      {title && (
        <div class="heading spread">
          <div>
            <h1>{title}</h1>
            {lead && <p class="hint">{lead}</p>}
          </div>
          {actions}
        </div>
      )}
      {children}
    </Frame>
  );
}

/** A page that only has something to say. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <Frame title={title}>
      <div class="notice">
        <div aria-hidden="true">
          <Tiles tiles={DRAGONS} />
        </div>
        <h1>{title}</h1>
        <p class="row">
          {children}
          <a class="button" href="/">
            {t.toLobby}
          </a>
        </p>
      </div>
    </Frame>
  );
}

function Frame({ title, children }: Pick<PageProps, "title" | "children">): JSX.Element {
  useEffect(() => {
    document.title = title ? `${title} · Xipai` : "Xipai";
  }, [title]);
  const { pathname } = location;
  const me = savedIdentity();
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          Xipai
        </a>
        <nav>
          {SECTIONS.map(([path, name, pages]) => (
            <a
              key={path}
              href={path}
              aria-current={pathname === path ? "page" : pages.test(pathname) || undefined}
            >
              {t.nav[name]}
            </a>
          ))}
        </nav>
        <a class="button quiet you" href={me ? `/people/${me.id}` : "/me"}>
          <Icon name="person" />
          {t.people.you}
        </a>
        <LanguageButton quiet />
        <ThemeButton quiet />
      </header>
      <main class="page">
        <ServerChanges />
        {children}
      </main>
      <ServerKey />
    </>
  );
}

export function Card({ title, actions, children }: Omit<PageProps, "lead"> & { title: string }): JSX.Element {
  return (
    <section class="card">
      <div class="spread">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function Problem({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  if (isOutage(text)) return <Outage text={text} />;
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

export function LanguageButton({ quiet }: { quiet?: boolean }): JSX.Element {
  const other = language === "en" ? "zh" : "en";
  return (
    <button
      type="button"
      class={`language ${quiet ? "quiet" : ""}`}
      lang={other}
      onClick={() => switchLanguage(other)}
    >
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
