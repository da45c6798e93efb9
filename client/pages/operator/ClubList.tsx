import type { JSX } from "preact";
import { MAX_CLUB_NAME_LENGTH } from "../../../shared/protocol/club-limits.ts";
import { MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import type { ClubOverview } from "../../../shared/protocol/operator.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { dateTime } from "../../ui/format.ts";
import { ActButton, AskingButton } from "./acts.tsx";
import { PersonLink } from "./names.tsx";
import { PagedList } from "./PagedList.tsx";

export function ClubList(): JSX.Element {
  const words = operator.clubs;
  return (
    <PagedList<ClubOverview> list="clubs">
      {({ ref, name, foundedAt, members, firstMember, recognised, seasons }, reload) => {
        const recognition = (method: "POST" | "DELETE") => () =>
          request(`/operator/clubs/${ref}/recognition`, {}, method).then(reload);
        return (
          <li key={ref}>
            <div>
              <div class="operator-line">
                <b>{name}</b>
                {recognised && <span class="badge">{words.recognised}</span>}
                <code>{ref}</code>
              </div>
              <small>{`${dateTime(foundedAt)} · ${words.members(members)}`}</small>
              {firstMember && (
                <small>
                  {words.firstMember} <PersonLink person={firstMember} />
                </small>
              )}
              {seasons.map(({ ref, title }) => (
                <div key={ref} class="operator-line">
                  <small>{words.season}</small>
                  <bdi>{title}</bdi>
                  <AskingButton
                    label={operator.names.rename}
                    spoken={words.renameSeason(title)}
                    title={words.renameSeason(title)}
                    field={{ label: operator.names.newName, longest: MAX_TITLE_LENGTH, initial: title }}
                    act={(title) => request(`/operator/seasons/${ref}/title`, { title }).then(reload)}
                  />
                </div>
              ))}
            </div>
            <div class="row">
              {recognised ? (
                <ActButton label={words.unrecognise} act={recognition("DELETE")} />
              ) : (
                <AskingButton
                  key="recognise"
                  label={words.recognise}
                  title={name}
                  hint={words.recogniseHint}
                  act={recognition("POST")}
                />
              )}
              <AskingButton
                key="rename"
                label={operator.names.rename}
                title={operator.names.renameTitle(name)}
                field={{ label: operator.names.newName, longest: MAX_CLUB_NAME_LENGTH, initial: name }}
                act={(name) => request(`/operator/clubs/${ref}/name`, { name }).then(reload)}
              />
            </div>
          </li>
        );
      }}
    </PagedList>
  );
}
