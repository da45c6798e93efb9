import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { formatPosition, type ReplayPosition } from "./position.ts";
import type { ReplayItem } from "./sources.tsx";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 200;

export interface Navigation {
  readonly position: ReplayPosition;
  go(change: Partial<ReplayPosition>): void;
  /** Undefined for a hand that this server does not hold. */
  addressOf(change: Partial<ReplayPosition>): string | undefined;
}

function savedPosition(hands: readonly ReplayItem[]): ReplayPosition | undefined {
  const saved: ReplayPosition | undefined = history.state?.position;
  // After a reload, it may be of another file.
  return saved && hands[saved.hand - 1] ? saved : undefined;
}

/** Each change of view is a step that Back undoes, with no new page, so that a file and its reviews are kept. */
export function useNavigation(hands: readonly ReplayItem[], first: () => ReplayPosition): Navigation {
  // A file has no address to say where it stood when Back returns to it.
  const [position, setPosition] = useState(() => (!at(hands, 0).path && savedPosition(hands)) || first());
  const addressOf: Navigation["addressOf"] = (change) => {
    const changed = { ...position, ...change };
    const { path } = at(hands, changed.hand - 1);
    return path && `${path}?${formatPosition(changed)}`;
  };
  const note = (): void => history.replaceState({ ...history.state, position }, "", addressOf({}));
  useEffect(() => {
    const timer = setTimeout(note, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [position]);

  const reviewScroll = useRef(0);
  const show = (next: ReplayPosition): void => {
    if (position.view === "review") reviewScroll.current = scrollY;
    setPosition(next);
  };
  // One listener throughout: another's render during the event would swap it out before its turn.
  const showNow = useRef(show);
  showNow.current = show;
  useLayoutEffect(() => {
    const goBack = (): void => {
      const saved = savedPosition(hands);
      if (saved) showNow.current(saved);
    };
    addEventListener("popstate", goBack);
    return () => removeEventListener("popstate", goBack);
  }, [hands]);

  const shownView = useRef(position.view);
  useLayoutEffect(() => {
    if (shownView.current === position.view) return;
    shownView.current = position.view;
    scrollTo(0, position.view === "review" ? reviewScroll.current : 0);
    // What had the focus has gone, and a screen reader is told of no new page.
    const heading = document.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }, [position.view]);

  const go: Navigation["go"] = (change) => {
    if ((change.view ?? position.view) === position.view)
      return setPosition((old) => ({ ...old, ...change }));
    const next = { ...position, ...change };
    note();
    history.pushState({ position: next }, "", addressOf(change));
    show(next);
  };
  return { position, go, addressOf };
}

interface GoProps {
  readonly navigation: Navigation;
  readonly to: Partial<ReplayPosition>;
  readonly class?: string;
  readonly style?: CSSProperties;
  /** For one that holds no words. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

/** A link to another position or, where that has no address, a button. */
export function Go({ navigation, to, label, children, ...looks }: GoProps): JSX.Element {
  const href = navigation.addressOf(to);
  const follow = (event: MouseEvent): void => {
    if (href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    navigation.go(to);
  };
  const shared = { ...looks, title: label, "aria-label": label, onClick: follow };
  return href ? (
    <a href={href} {...shared}>
      {children}
    </a>
  ) : (
    <button type="button" {...shared}>
      {children}
    </button>
  );
}
