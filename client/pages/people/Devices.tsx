import type { JSX } from "preact";
import type { Account, Device } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { forgetIdentity } from "../../storage/identity.ts";
import { forgetGames } from "../../storage/saved.ts";
import { dateTime, utcDay } from "../../ui/format.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { LinkDevice } from "./LinkDevice.tsx";

export function Devices({ account, reload }: { account: Account; reload: () => void }): JSX.Element {
  const { id, devices, hasRecoveryCode } = account;
  const { run, busy, problem } = useRequest();
  const words = t.account;
  const signOut = async ({ id: device, current }: Device): Promise<void> => {
    const isLastWayIn = devices.length === 1 && !hasRecoveryCode;
    if (!confirm(isLastWayIn ? words.confirmLast : current ? words.confirmThis : words.confirmOther)) return;
    await request(`/people/${id}/devices/${device}`, {}, "DELETE");
    if (!current) return reload();
    forgetIdentity();
    forgetGames();
    location.reload();
  };
  return (
    <Card title={words.devices}>
      <ul class="listing devices">
        {devices.map((device) => (
          <li key={device.id}>
            <div>
              <b>{device.label ?? words.program}</b>{" "}
              {device.current && <span class="badge">{words.thisDevice}</span>}
              <small>{words.deviceDates(dateTime(device.addedAt), utcDay(device.usedOn))}</small>
            </div>
            <button
              type="button"
              class="small"
              {...busy}
              onClick={() => run(() => signOut(device), device.id)}
            >
              {words.signOut}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {/* A new device has spent the link. */}
      <LinkDevice key={devices.length} person={id} label={words.addDevice} />
      <p class="hint">
        <a href="/link">{words.signInInstead}</a>
      </p>
    </Card>
  );
}
