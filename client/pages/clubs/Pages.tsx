import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clubs } from "../../i18n/clubs.ts";

const TURN_MS = 8000;

interface PagesProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** How many fit in a space of this size, in ems. */
  readonly capacity: (width: number, height: number) => number;
  readonly children: (items: readonly Item[], width: number) => ComponentChildren;
}

/** Fills the space that it is given with as many items as fit, and turns to the next ones by itself. */
export function Pages<Item>({ label, items, capacity, children }: PagesProps<Item>): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const em = Number.parseFloat(getComputedStyle(entry.target).fontSize);
      setSize({ width: entry.contentRect.width / em, height: entry.contentRect.height / em });
    });
    if (space.current) observer.observe(space.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);

  const most = Math.max(1, capacity(width, height));
  const pages = Math.max(1, Math.ceil(items.length / most));
  const page = turns % pages;
  return (
    <section class="pages" aria-label={label}>
      <div ref={space}>{height > 0 && children(items.slice(page * most, (page + 1) * most), width)}</div>
      <p class="hint">{height > 0 && pages > 1 && clubs.sheet.page(page + 1, pages)}</p>
    </section>
  );
}
