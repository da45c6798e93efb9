import type { JSX } from "preact";
import type { Invitation } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { request } from "../../net/api.ts";
import { ensurePerson } from "../../net/person.ts";
import { NameForm } from "../../ui/fields.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { Waiting } from "./parts.tsx";

export function JoinPage({ invite }: { invite: string }): JSX.Element {
  const { data, error } = useApi<Invitation>(`/invites/${invite}`);
  const { leave, busy, problem } = useRequest();
  if (!data) return <Waiting error={error} />;

  const { club, memberCount, role } = data;
  const join = async (name: string): Promise<void> => {
    await ensurePerson(name);
    await request(`/invites/${invite}`, {});
    location.replace(`/club/${club.id}`);
  };
  const words = clubs.invite;
  return (
    <Page title={club.name} lead={clubs.memberCount(memberCount)}>
      <section class="card invitation">
        <h2>{role ? words.joined : words.lead}</h2>
        {role ? (
          <a class="button primary" href={`/club/${club.id}`}>
            {words.visit}
          </a>
        ) : (
          <NameForm action={words.join} onName={(name) => leave(() => join(name))} busy={busy} />
        )}
        <Problem text={problem} />
        <p class="hint">{words.terms}</p>
      </section>
    </Page>
  );
}
