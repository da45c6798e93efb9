import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DeviceLink } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { Problem } from "../../ui/Page.tsx";
import { SharedLink } from "../../ui/SharedLink.tsx";
import { useRequest } from "../../ui/use-request.ts";

/** With `room`, the link leads on to the seat there. */
export function LinkDevice({
  person,
  label,
  room,
}: {
  person: string;
  label: string;
  room?: string;
}): JSX.Element {
  const { run, busy, problem } = useRequest();
  const [link, setLink] = useState<DeviceLink>();
  useEffect(() => {
    const timer = link && setTimeout(() => setLink(undefined), 1000 * link.seconds);
    return () => clearTimeout(timer);
  }, [link]);
  const words = t.account;
  const close = (): void => setLink(undefined);
  return (
    <div class="row">
      <button
        type="button"
        aria-haspopup="dialog"
        {...busy}
        onClick={() => run(async () => setLink(await request(`/people/${person}/links`, {})))}
      >
        {label}
      </button>
      <Problem text={problem} />
      {link && (
        <Dialog title={label} onClose={close}>
          <p class="caution">{words.linkHint(link.seconds / 60)}</p>
          {/* The code follows the #, which a browser sends to no server. */}
          <SharedLink
            label={words.link}
            path={`/link${room ? `?room=${room}` : ""}#${link.code}`}
            qr={words.linkQr}
          />
          <p>
            {words.orType} <code class="sign-in-code">{link.code}</code>
          </p>
          <CloseRow onClose={close} />
        </Dialog>
      )}
    </div>
  );
}
