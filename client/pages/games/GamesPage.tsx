import type { JSX } from "preact";
import type { GamePage } from "../../../shared/protocol/api.ts";
import { MAX_CUT } from "../../../shared/wall/hand-cut.ts";
import { parseShuffleKey } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { savedGames } from "../../storage/saved.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { GameList } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";

/** On a phone the open filters would fill the first screen. */
const ROOMY = matchMedia("(min-width: 601px) and (min-height: 501px)").matches;

/** The filters live in the address, so that a filtered list can be linked to. */
export function GamesPage(): JSX.Element {
  const filters = Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value));
  const shuffle = parseShuffleKey(filters.shuffle ?? "");
  const played = savedGames().join();
  const { whose = played && !shuffle ? "mine" : "public", after, ...rest } = filters;
  const { from, to, ...others } = rest;
  const wanted = { ...others, ...localDays(from, to) };
  const query = new URLSearchParams({
    ...wanted,
    ...(after && { after }),
    ...(whose === "mine" && { ids: played }),
  });
  const { data, error } = useApi<GamePage>(`/games?${query}`);
  // A shuffle's totals count private games too, so its list has those that this browser knows.
  const addsOwn = shuffle && played && !filters.whose;
  const own = useApi<GamePage>(
    addsOwn ? `/games?${new URLSearchParams({ ...wanted, ids: played })}` : undefined,
  );
  const games = [
    ...new Map([...(own.data?.games ?? []), ...(data?.games ?? [])].map((game) => [game.id, game])).values(),
  ].sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  const pageAt = (more: object): string => `/games?${new URLSearchParams({ whose, ...rest, ...more })}`;
  const any = { "": t.games.any };
  return (
    <Page
      title={t.games.title}
      actions={
        <a class="button" href="/replay">
          {t.replay.open}
        </a>
      }
    >
      <div class="card slim">
        <details open={ROOMY || location.search !== ""}>
          <summary>{t.games.filters}</summary>
          <form class="row filters" action="/games">
            <Select
              label={t.games.whose}
              name="whose"
              value={whose}
              options={{ mine: t.lobby.myGames, public: t.lobby.publicGames }}
            />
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
          <p class="row end">
            <FileLink href={`/api/games.csv?${query}`} label={t.games.csv} />
            <FileLink href={`/api/games?${query}`} name="xipai-games.json" label={t.games.json} />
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
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
