import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CLUB_NAME_LENGTH } from "../../../shared/protocol/club-limits.ts";
import type { ClubReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { request } from "../../net/api.ts";
import { ensurePerson } from "../../net/person.ts";
import { savedName } from "../../storage/saved.ts";
import { AccessNote, useAccess } from "../../ui/Access.tsx";
import { NameField, onSubmit } from "../../ui/fields.tsx";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { MyClubs } from "./MyClubs.tsx";

export function ClubsPage(): JSX.Element {
  const [name, setName] = useState("");
  const [ownName, setOwnName] = useState(savedName);
  const { leave, busy, problem } = useRequest();
  const access = useAccess();
  const found = async (): Promise<void> => {
    await ensurePerson(ownName);
    location.assign(`/club/${(await request<ClubReport>("/clubs", { name })).id}`);
  };
  return (
    <Page title={clubs.title} lead={clubs.intro}>
      <div class="columns">
        <MyClubs />
        <Card title={clubs.found}>
          <AccessNote access={access} />
          <form class="stack" onSubmit={onSubmit(() => leave(found))}>
            <TextField label={clubs.name} longest={MAX_CLUB_NAME_LENGTH} value={name} onChange={setName} />
            <NameField value={ownName} onChange={setOwnName} />
            <p class="hint">{clubs.foundHint}</p>
            <Problem text={problem} />
            <button type="submit" class="primary" disabled={!access.mayOpen} {...busy}>
              {clubs.found}
            </button>
          </form>
        </Card>
      </div>
    </Page>
  );
}
