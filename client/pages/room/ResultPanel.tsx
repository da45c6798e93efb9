import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface PanelProps {
  readonly title: string;
  readonly onClose: () => void;
  /** The buttons, which stay in sight. The primary one has the focus. */
  readonly footer: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A dialog beside the table, which leaves the table and its toolbar in use. */
export function ResultPanel({ title, onClose, footer, children }: PanelProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // On every change, since a button that was disabled for a while has lost it.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest(".hand-keys"))
      dialog.current?.querySelector<HTMLElement>("footer .primary")?.focus();
  });
  return (
    <dialog
      ref={dialog}
      open
      class="result-panel night"
      aria-label={title}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0}>
        <h2>{title}</h2>
        {children}
      </div>
      <footer>{footer}</footer>
    </dialog>
  );
}
