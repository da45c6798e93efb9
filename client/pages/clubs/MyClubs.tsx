import type { JSX } from "preact";
import type { ClubListing } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";

/** With `offersFounding`, it links to the page that founds one. */
export function MyClubs({ offersFounding }: { offersFounding?: boolean }): JSX.Element {
  const isPerson = savedIdentity() !== undefined;
  const { data, error } = useApi<{ clubs: ClubListing[] }>(isPerson ? "/clubs" : undefined);
  const found = (
    <a class="button small" href="/clubs">
      {clubs.found}
    </a>
  );
  return (
    <Card title={clubs.mine} actions={offersFounding && found}>
      <Problem text={error} />
      {(!isPerson || data?.clubs.length === 0) && <p class="empty">{clubs.none}</p>}
      <ul class="listing">
        {data?.clubs.map(({ id, name, role }) => (
          <li key={id}>
            <div>
              <a href={`/club/${id}`}>{name}</a>
            </div>
            {role === "organiser" && <span class="badge">{clubs.roles.organiser}</span>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
