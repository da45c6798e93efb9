import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import type { ServerInfo } from "../../../shared/protocol/api.ts";
import { t } from "../../i18n/index.ts";
import { useApi } from "../../ui/hooks.ts";

const reachesOthers = (url?: string): boolean =>
  url !== undefined && !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

export function Invite(): JSX.Element | null {
  const server = useApi<ServerInfo>("/server").data;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  if (!server) return null;

  const shared = [server.publicUrl, location.origin, server.networkUrl].find(reachesOthers);
  const link = `${shared ?? location.origin}${location.pathname}`;
  const copy = async (): Promise<void> => {
    field.current?.select();
    // Browsers withhold the clipboard on plain http, which is how a home network is reached.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    setCopied(true);
  };
  return (
    <div class="invite">
      <div class="stack">
        <div class="row">
          <label class="field grow">
            {t.room.invite}
            <input
              ref={field}
              type="text"
              readOnly
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <button type="button" onClick={() => void copy().catch(() => setCopied(false))}>
            {copied ? t.room.copied : t.room.copy}
          </button>
        </div>
        {!shared && (
          <p class="hint">
            {t.room.localOnly} <code>npm start -- --host 0.0.0.0</code>
          </p>
        )}
      </div>
      {shared && (
        <img
          class="qr"
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
          alt={t.room.qr}
        />
      )}
    </div>
  );
}
