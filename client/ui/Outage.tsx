import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Only the first is shown. */
let notes: readonly HTMLElement[] = [];

function keep(kept: readonly HTMLElement[]): void {
  notes = kept;
  for (const note of notes) note.hidden = note !== notes[0];
}

function isInSight(note: HTMLElement): boolean {
  const { top, bottom } = note.getBoundingClientRect();
  return bottom > 0 && top < innerHeight && document.querySelector("dialog[open]")?.contains(note) !== false;
}

/** Many parts of a page may find the server or its database gone. It is said once, by the latest that is in sight. */
export function Outage({ text }: { text: string }): JSX.Element {
  const own = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const note = own.current;
    if (!note) return;
    keep(isInSight(note) ? [note, ...notes] : [...notes, note]);
    return () => keep(notes.filter((other) => other !== note));
  }, []);
  return (
    <p ref={own} class="problem" role="alert">
      {text}
    </p>
  );
}
