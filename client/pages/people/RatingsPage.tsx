import type { JSX } from "preact";
import type { Leaderboard } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { tagOf } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { Place } from "../../ui/Standings.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { PeoplePage } from "./PeoplePage.tsx";

export function RatingsPage(): JSX.Element {
  const after = Math.max(0, Math.trunc(Number(new URLSearchParams(location.search).get("after"))) || 0);
  const { data, error } = useApi<Leaderboard>(`/ratings?after=${after}`);
  const isHidden = useAccount().data?.hidden;
  const words = t.ratings;
  return (
    <PeoplePage tab="ratings" title={t.people.tabs.ratings} lead={words.lead}>
      <Problem text={error} />
      <div class="columns">
        {data && (
          <section class="card">
            {data.people.length === 0 && <p class="empty">{words.nobody}</p>}
            {isHidden && <p class="hint">{words.hidden}</p>}
            <Ranking board={data} after={after} />
            <p class="row end">
              {after > 0 && (
                <a class="button" href="/ratings">
                  {words.top}
                </a>
              )}
              {data.next && (
                <a class="button" href={`/ratings?after=${data.next}`}>
                  {words.further}
                </a>
              )}
            </p>
          </section>
        )}
        <Card title={words.how}>
          {words.rules.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
        </Card>
      </div>
    </PeoplePage>
  );
}

function Ranking({
  board: { people, bots, next },
  after,
}: {
  board: Leaderboard;
  after: number;
}): JSX.Element {
  const words = t.ratings;
  const me = savedIdentity()?.id;
  const [highest = 0, lowest = 0] = [people[0]?.rating, people.at(-1)?.rating];
  const personRows = people.map(({ id, name, rating, deviation, games, provisional }, index) => ({
    rating,
    row: (
      <tr key={id} class={id === me ? "mine" : ""}>
        <td>
          {provisional ? <span class="place">{after + index + 1}</span> : <Place place={after + index + 1} />}
        </td>
        <td>
          <a href={`/people/${id}`}>
            <bdi>{name}</bdi>
          </a>{" "}
          <small class="hint">{tagOf(id)}</small>{" "}
          {provisional && <span class="badge suspect">{words.provisional}</span>}
        </td>
        <td class="number">
          <span class="points">{rating}</span> <small class="hint">±{2 * deviation}</small>
        </td>
        <td class="number">{games}</td>
      </tr>
    ),
  }));
  const botRows = bots
    .filter(({ rating }) => (after === 0 || rating <= highest) && (!next || rating >= lowest))
    .map(({ bot, rating }) => ({
      rating,
      row: (
        <tr key={bot} class="hint">
          <td />
          <td>{t.table.botOfLevel(t.levels.names[bot])}</td>
          <td class="number">{rating}</td>
          <td class="number">{words.fixed}</td>
        </tr>
      ),
    }));
  return (
    <table class="standings" aria-label={t.people.tabs.ratings}>
      <thead>
        <tr>
          <th>{t.result.place}</th>
          <th>{t.result.player}</th>
          <th class="number">{words.rating}</th>
          <th class="number">{t.profile.games}</th>
        </tr>
      </thead>
      <tbody>{[...personRows, ...botRows].sort((a, b) => b.rating - a.rating).map(({ row }) => row)}</tbody>
    </table>
  );
}
