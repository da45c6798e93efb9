import type { JSX } from "preact";
import { renderSVG } from "uqr";
import type { ServerInfo } from "../../shared/protocol/api.ts";
import { t } from "../i18n/index.ts";
import { CopyField } from "./CopyField.tsx";
import { useApi } from "./hooks.ts";

const reachesOthers = (url?: string): boolean =>
  url !== undefined && !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

/** A page of this server, at an address that other devices can open if it has one. `qr` labels its QR code. */
export function SharedLink({
  label,
  path,
  qr,
}: {
  label: string;
  path: string;
  qr?: string;
}): JSX.Element | null {
  const server = useApi<ServerInfo>("/server").data;
  if (!server) return null;

  const shared = [server.publicUrl, location.origin, server.networkUrl].find(reachesOthers);
  const link = `${shared ?? location.origin}${path}`;
  return (
    <div class="invite">
      <div class="stack">
        <CopyField label={label} value={link} />
        {!shared && server.publicUrl && (
          <p class="hint">
            {t.room.needsAddress} <code>PUBLIC_URL</code>
          </p>
        )}
        {!shared && !server.publicUrl && (
          <p class="hint">
            {t.room.localOnly} <code>npm start -- --host 0.0.0.0</code> /{" "}
            <code>xipai serve --host 0.0.0.0</code>
          </p>
        )}
      </div>
      {shared && qr && (
        <img
          class="qr"
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`}
          alt={qr}
        />
      )}
    </div>
  );
}
