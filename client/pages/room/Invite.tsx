import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { SharedLink } from "../../ui/SharedLink.tsx";

export const Invite = (): JSX.Element => (
  <SharedLink label={t.room.invite} path={location.pathname} qr={t.room.qr} />
);
