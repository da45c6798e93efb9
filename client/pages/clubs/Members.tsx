import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubMember, ClubReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { Card, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";

const words = clubs.members;

export function Members({ club, reload }: { club: ClubReport; reload: () => void }): JSX.Element {
  const [managedId, setManagedId] = useState<string>();
  const { leave, busy, problem } = useRequest();
  const { members = [], role } = club;
  const pathOf = ({ id }: ClubMember): string => `/clubs/${club.id}/members/${id}`;
  const me = members.find(({ you }) => you);
  if (!me) {
    return (
      <Card title={words.title}>
        <p class="empty">{words.private}</p>
      </Card>
    );
  }

  const managed = members.find(({ id }) => id === managedId);
  const quit = (): void => {
    if (!busy["aria-busy"] && confirm(members.length > 1 ? words.confirmLeave : words.confirmEnd))
      leave(() => request(pathOf(me), {}, "DELETE").then(() => location.assign("/clubs")));
  };
  const listed = members.toSorted(
    (a, b) =>
      Number(b.role === "organiser") - Number(a.role === "organiser") ||
      a.name.localeCompare(b.name, document.documentElement.lang),
  );
  return (
    <Card
      title={words.title}
      actions={
        <button type="button" class="small" onClick={quit} {...busy}>
          {words.leave}
        </button>
      }
    >
      <Problem text={problem} />
      <ul class="listing">
        {listed.map((member) => (
          <li key={member.id}>
            <div data-you={member.you && t.you}>
              <bdi>
                {member.profile ? <a href={`/people/${member.profile}`}>{member.name}</a> : member.name}
              </bdi>
            </div>
            {member.role === "organiser" && <span class="badge">{clubs.roles.organiser}</span>}
            {role === "organiser" && members.length > 1 && (
              <button
                type="button"
                class="small"
                aria-label={words.manageOne(member.name)}
                onClick={() => setManagedId(member.id)}
              >
                {words.manage}
              </button>
            )}
          </li>
        ))}
      </ul>
      {managed && (
        <Manage
          member={managed}
          path={pathOf(managed)}
          reload={reload}
          onClose={() => setManagedId(undefined)}
        />
      )}
    </Card>
  );
}

interface ManageProps {
  readonly member: ClubMember;
  readonly path: string;
  readonly reload: () => void;
  readonly onClose: () => void;
}

function Manage({ member: { name, role, you }, path, reload, onClose }: ManageProps): JSX.Element {
  const { run, busy, problem } = useRequest();
  const send = (body: object, method: "PATCH" | "DELETE"): void =>
    run(() => request(path, body, method).then(reload).then(onClose));
  const isOrganiser = role === "organiser";
  return (
    <Dialog title={name} onClose={onClose}>
      <p class="hint">{words.organiserHint}</p>
      <button
        type="button"
        onClick={() => send({ role: isOrganiser ? "member" : "organiser" }, "PATCH")}
        {...busy}
      >
        {isOrganiser ? words.demote : words.promote}
      </button>
      {!you && (
        <button
          type="button"
          onClick={() => !busy["aria-busy"] && confirm(words.confirmRemove(name)) && send({}, "DELETE")}
          {...busy}
        >
          {words.remove}
        </button>
      )}
      <Problem text={problem} />
      <CloseRow onClose={onClose} />
    </Dialog>
  );
}
