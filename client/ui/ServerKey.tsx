import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import type { ServerInfo } from "../../shared/protocol/api.ts";
import { t } from "../i18n/index.ts";
import { request } from "../net/api.ts";
import { acceptChanges, noteKey } from "../storage/known-server.ts";
import { useKnownServer } from "./use-known-server.ts";

/** At the foot of every page. */
export function ServerKey(): JSX.Element {
  const { key } = useKnownServer();
  useEffect(() => {
    request<ServerInfo>("/server").then(
      ({ publicKey }) => noteKey(publicKey),
      // The page's own requests say that the server cannot be reached.
      () => {},
    );
  }, []);
  return (
    <footer class="server-key">
      <a href="/proof">{t.proof.howItWorks}</a>
      {key && (
        <span>
          {t.proof.serverKey} <code>{keyFingerprint(key)}</code>
        </span>
      )}
    </footer>
  );
}

/** Stays, on every page, until the player accepts it. */
export function ServerChanges(): JSX.Element | null {
  const { keyChange, logChange } = useKnownServer();
  if (!keyChange && !logChange) return null;
  return (
    <div class="findings failed server-changes" role="alert">
      {keyChange && (
        <p>
          <strong>{t.proof.keyChanged}</strong>{" "}
          {t.proof.keyChange(keyFingerprint(keyChange.was), keyFingerprint(keyChange.now))}
        </p>
      )}
      {logChange && (
        <p>
          <strong>{t.proof.logChanged}</strong> {t.proof.logChange(logChange.was.size, logChange.now.size)}
        </p>
      )}
      <p>
        <button type="button" class="small" onClick={acceptChanges}>
          {t.proof.accept}
        </button>
      </p>
    </div>
  );
}
