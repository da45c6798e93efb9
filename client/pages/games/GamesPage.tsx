import type { JSX } from "preact";
import type { GamePage } from "../../../shared/protocol/api.ts";
import { MAX_CUT } from "../../../shared/wall/hand-cut.ts";
import { t } from "../../i18n/index.ts";
import { savedGames } from "../../storage/saved.ts";
import { GameList } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Page, Problem } from "../../ui/Page.tsx";

/** The filters live in the address, so that a filtered list can be linked to. */
export function GamesPage(): JSX.Element {
  const filters = Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value));
  const { whose = savedGames().length > 0 ? "mine" : "public", after, ...rest } = filters;
  const query = new URLSearchParams({
    ...rest,
    ...(after && { after }),
    ...(whose === "mine" && { ids: savedGames().join() }),
  });
  const { data, error } = useApi<GamePage>(`/games?${query}`);
  const pageAt = (more: object): string => `/games?${new URLSearchParams({ whose, ...rest, ...more })}`;
  const any = { "": t.games.any };
  return (
    <Page title={t.games.title}>
      <div class="card">
        <form class="row" action="/games">
          <Select
            label={t.games.whose}
            name="whose"
            value={whose}
            options={{ mine: t.lobby.myGames, public: t.lobby.publicGames }}
          />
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
      </div>
      <Problem text={error} />
      <p>
        <a href="/replay">{t.replay.open}</a>
      </p>
      {data && (
        <div class="card">
          {data.games.length === 0 && <p>{t.games.none}</p>}
          <GameList games={data.games} />
          <p class="row end">
            <a href={`/api/games.csv?${query}`}>{t.games.csv}</a>
            <a href={`/api/games?${query}`} download="xipai-games.json">
              {t.games.json}
            </a>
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
