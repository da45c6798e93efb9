import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ServerNotice as Posted } from "../../shared/protocol/operator.ts";
import { t } from "../i18n/index.ts";
import { load, save } from "../storage/saved.ts";
import { CloseRow, Dialog } from "./Dialog.tsx";
import { useApi } from "./hooks.ts";

const REFRESH_MS = 60_000;

/** What the operator has posted, until this browser has closed it. */
export function ServerNotice(): JSX.Element {
  const notice = useApi<{ notice?: Posted }>("/notice", { refreshMs: REFRESH_MS }).data?.notice;
  const [closed, setClosed] = useState(() => load("closedNotice", ""));
  const [isOpen, setOpen] = useState(false);
  const close = ({ postedAt }: Posted): void => {
    save("closedNotice", postedAt);
    setClosed(postedAt);
  };
  // A screen reader speaks only what changes in a live region that was already there.
  return (
    <div aria-live="polite">
      {notice && notice.postedAt !== closed && (
        <aside class="server-notice" aria-label={t.access.notice}>
          <p>
            <b>{t.access.notice}</b> {notice.text}
          </p>
          <button type="button" class="small read-all" onClick={() => setOpen(true)}>
            {t.access.readAll}
          </button>
          <button type="button" class="small" onClick={() => close(notice)}>
            {t.close}
          </button>
          {isOpen && (
            <Dialog title={t.access.notice} onClose={() => setOpen(false)}>
              <p>{notice.text}</p>
              <CloseRow onClose={() => setOpen(false)} />
            </Dialog>
          )}
        </aside>
      )}
    </div>
  );
}
