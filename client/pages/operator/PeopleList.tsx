import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../shared/protocol/constants.ts";
import type { PersonOverview } from "../../../shared/protocol/operator.ts";
import { PEOPLE_FILTERS, type PeopleFilter } from "../../../shared/protocol/operator-constants.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { Choice } from "../../ui/fields.tsx";
import { tagOf, utcDay } from "../../ui/format.ts";
import { ActButton, AskingButton } from "./acts.tsx";
import { GuestNameForm, RenamePerson } from "./names.tsx";
import { PagedList } from "./PagedList.tsx";

const words = operator.people;

export function PeopleList(): JSX.Element {
  const [only, setOnly] = useState<PeopleFilter | "all">("all");
  const fields = (
    <Choice<PeopleFilter | "all">
      label={words.show}
      value={only}
      onChange={setOnly}
      options={["all", ...PEOPLE_FILTERS]}
      describe={(filter) => words.filters[filter]}
    />
  );
  return (
    <>
      <PagedList<PersonOverview> list="people" filter={{ query: only === "all" ? {} : { only }, fields }}>
        {(person, reload) => <PersonRow key={person.id} person={person} reload={reload} />}
      </PagedList>
      <GuestNameForm />
    </>
  );
}

function PersonRow({ person, reload }: { person: PersonOverview; reload: () => void }): JSX.Element {
  const { id, name, formerNames, since, games, member, ban } = person;
  const send = (part: string, body: object, method?: "DELETE"): Promise<void> =>
    request(`/operator/people/${id}/${part}`, body, method).then(reload);
  return (
    <li>
      <div>
        <div class="operator-line">
          <b>{name}</b>
          <code>{tagOf(id)}</code>
          {person.operator && <span class="badge">{words.operator}</span>}
          {member && <span class="badge">{words.member}</span>}
          {ban && <span class="badge suspect">{words.banned}</span>}
          {ban?.reason && <small>{ban.reason}</small>}
        </div>
        <small>{words.about(utcDay(since), games)}</small>
        {formerNames.length > 0 && <small>{words.formerly(formerNames.join(" · "))}</small>}
      </div>
      <div class="row">
        <RenamePerson key="rename" person={person} reload={reload} />
        {!person.operator && (
          <>
            <ActButton
              label={member ? words.removeMember : words.addMember}
              act={() => send("member", {}, member ? "DELETE" : undefined)}
            />
            {ban ? (
              <ActButton label={words.unban} act={() => send("ban", {}, "DELETE")} />
            ) : (
              <AskingButton
                key="ban"
                danger
                label={words.ban}
                title={words.banTitle(name)}
                hint={words.banHint}
                field={{ label: words.reason, longest: MAX_CHAT_LENGTH, optional: true }}
                act={(reason) => send("ban", reason ? { reason } : {})}
              />
            )}
            <AskingButton
              key="erase"
              danger
              label={words.erase}
              title={words.eraseTitle(name)}
              hint={words.eraseHint}
              act={() => request(`/people/${id}`, {}, "DELETE").then(reload)}
            />
          </>
        )}
      </div>
    </li>
  );
}
