import type { JSX } from "preact";
import type { GamePage } from "../../../shared/protocol/api.ts";
import type { Profile } from "../../../shared/protocol/people.ts";
import { MAX_CUT } from "../../../shared/wall/hand-cut.ts";
import { parseShuffleKey } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { savedGames } from "../../storage/saved.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { GameList, newestFirst } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";

/** On a phone the open filters would fill the first screen. */
const ROOMY = matchMedia("(min-width: 601px) and (min-height: 501px)").matches;

/** The filters live in the address, so that a filtered list can be linked to. */
export function GamesPage(): JSX.Element {
  const filters = Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value));
  const shuffle = parseShuffleKey(filters.shuffle ?? "");
  const played = savedGames().join();
  const me = savedIdentity();
  const { whose = (me || played) && !shuffle ? "mine" : "public", after, ...rest } = filters;
  const { from, to, person: other, ...others } = rest;
  const person = other ?? (whose === "mine" ? me?.id : undefined);
  const personPath = person && `/people/${encodeURIComponent(person)}`;
  const wanted = { ...others, ...localDays(from, to) };
  const query = new URLSearchParams({
    ...wanted,
    ...(after && { after }),
    ...(!person && whose !== "public" && { ids: played }),
  });
  const { data, error } = useApi<GamePage>(`${personPath ?? ""}/games?${query}`);
  const otherName = useApi<Profile>(other && personPath).data?.name;
  // A shuffle's totals count private games too, so its list has those that this browser knows.
  const addsOwn = shuffle && played && !filters.whose && !person;
  const own = useApi<GamePage>(
    addsOwn ? `/games?${new URLSearchParams({ ...wanted, ids: played })}` : undefined,
  );
  const games = newestFirst([...(own.data?.games ?? []), ...(data?.games ?? [])]);
  const files = person ? `limit=${games.length || 1}&ids=${games.map(({ id }) => id).join()}` : query;
  const pageAt = (more: object): string => `/games?${new URLSearchParams({ whose, ...rest, ...more })}`;
  const any = { "": t.games.any };
  return (
    <Page
      title={otherName ? t.people.gamesOf(otherName) : t.games.title}
      actions={
        <a class="button" href="/replay">
          {t.replay.open}
        </a>
      }
    >
      <div class="card slim">
        <details open={ROOMY || Object.keys(wanted).length > 0}>
          <summary>{t.games.filters}</summary>
          <form class="row filters" action="/games">
            {other ? (
              <input type="hidden" name="person" value={other} />
            ) : (
              <Select
                label={t.games.whose}
                name="whose"
                value={whose}
                options={{
                  mine: t.lobby.myGames,
                  ...(me && { browser: t.people.inBrowser }),
                  public: t.lobby.publicGames,
                }}
              />
            )}
            {shuffle ? (
              <input type="hidden" name="shuffle" value={rest.shuffle} />
            ) : (
              <>
                <Select
                  label={t.shuffle.title}
                  name="mode"
                  value={rest.mode}
                  options={{ ...any, ...t.shuffle.modes }}
                />
                <label class="field">
                  {t.shuffle.cut}
                  <input type="number" name="cut" min={1} max={MAX_CUT} defaultValue={rest.cut} />
                </label>
              </>
            )}
            {person && <HistoryFilters filters={rest} />}
            {(["from", "to"] as const).map((name) => (
              <label key={name} class="field">
                {t.games[name]}
                <input type="date" name={name} defaultValue={rest[name]} />
              </label>
            ))}
            <Select
              label={t.game.verdict}
              name="verdict"
              value={rest.verdict}
              options={{ ...any, ...t.mixing.verdicts }}
            />
            <button type="submit" class="primary">
              {t.games.filter}
            </button>
          </form>
        </details>
        {shuffle && (
          <p>
            {t.games.withShuffle(t.shuffle.describe(shuffle))} <a href="/games">{t.games.allShuffles}</a>
          </p>
        )}
      </div>
      <Problem text={error} />
      {data && (
        <div class="card">
          {games.length === 0 && <p class="empty">{t.games.none}</p>}
          <GameList games={games} />
          {person && !other && me?.earlierGames && (
            <p class="hint">
              {t.people.earlierGames} <a href="/games?whose=browser">{t.people.inBrowser}</a>
            </p>
          )}
          <p class="row end">
            <FileLink href={`/api/games.csv?${files}`} label={t.games.csv} />
            <FileLink href={`/api/games?${files}`} name="xipai-games.json" label={t.games.json} />
            {after && (
              <a class="button" href={pageAt({})}>
                {t.games.newest}
              </a>
            )}
            {data.next && (
              <a class="button" href={pageAt({ after: data.next })}>
                {t.games.older}
              </a>
            )}
          </p>
        </div>
      )}
    </Page>
  );
}

function HistoryFilters({ filters }: { filters: Record<string, string> }): JSX.Element {
  const any = { "": t.games.any };
  const places = Object.fromEntries([1, 2, 3, 4].map((place) => [place, t.people.place(place)]));
  return (
    <>
      <Select
        label={t.profile.company}
        name="against"
        value={filters.against}
        options={{ ...any, ...t.profile.companies }}
      />
      <Select
        label={t.rated.name}
        name="rated"
        value={filters.rated}
        options={{ ...any, true: t.rated.name, false: t.rated.unrated }}
      />
      <Select label={t.result.place} name="place" value={filters.place} options={{ ...any, ...places }} />
    </>
  );
}

/** The list shows each game's time here, so a day is one of this browser's, and not of UTC. */
function localDays(from?: string, to?: string): Record<string, string> {
  const startOf = (day: string, later: number): string => {
    const start = new Date(`${day}T00:00`);
    start.setDate(start.getDate() + later);
    // What is no date goes to the server as it is, to be refused with a reason.
    return start.toJSON() ?? day;
  };
  return { ...(from && { since: startOf(from, 0) }), ...(to && { before: startOf(to, 1) }) };
}

function Select({
  label,
  name,
  value = "",
  options,
}: {
  label: string;
  name: string;
  value?: string;
  options: Record<string, string>;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name}>
        {Object.entries(options)
          .sort(([a], [b]) => Number(b === "") - Number(a === ""))
          .map(([option, text]) => (
            <option key={option} value={option} selected={option === value}>
              {text}
            </option>
          ))}
      </select>
    </label>
  );
}
