import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** It offers several things, so the focus begins on its title, and no keyboard opens. */
  readonly menu?: boolean;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, menu, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The first focus scrolls a long one past its title.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog ref={dialog} class={wide ? "wide" : ""} aria-label={title} onClose={onClose}>
      <h2 {...(menu && { tabIndex: -1, autofocus: true })}>{title}</h2>
      {children}
    </dialog>
  );
}

/** For a dialog that has no other button at its foot. */
export function CloseRow({ onClose }: Pick<DialogProps, "onClose">): JSX.Element {
  return (
    <div class="row end footer">
      <button type="button" class="primary" onClick={onClose}>
        {t.close}
      </button>
    </div>
  );
}
