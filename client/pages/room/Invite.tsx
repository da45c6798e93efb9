import type { JSX } from "preact";
import { renderSVG } from "uqr";
import type { ServerInfo } from "../../../shared/protocol/api.ts";
import { t } from "../../i18n/index.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { useApi } from "../../ui/hooks.ts";

const reachesOthers = (url?: string): boolean =>
  url !== undefined && !/^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

export function Invite(): JSX.Element | null {
  const server = useApi<ServerInfo>("/server").data;
  if (!server) return null;

  const shared = [server.publicUrl, location.origin, server.networkUrl].find(reachesOthers);
  const link = `${shared ?? location.origin}${location.pathname}`;
  return (
    <div class="invite">
      <div class="stack">
        <CopyField label={t.room.invite} value={link} />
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
