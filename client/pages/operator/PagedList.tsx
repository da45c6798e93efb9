import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ListPage } from "../../../shared/protocol/operator.ts";
import { operator } from "../../i18n/operator.ts";
import { useApi } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";

export const REFRESH_MS = 5000;
const TYPING_MS = 250;

interface PagedListProps<Row> {
  readonly list: "rooms" | "events" | "clubs" | "people" | "log";
  /** More of the query, and the fields that set it. */
  readonly filter?: { readonly query: Record<string, string>; readonly fields: ComponentChildren };
  readonly children: (row: Row, reload: () => void) => JSX.Element;
}

export function PagedList<Row>({ list, filter, children }: PagedListProps<Row>): JSX.Element {
  const [typed, setTyped] = useState(new URLSearchParams(location.search).get("search") ?? "");
  const [search, setSearch] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = String(new URLSearchParams({ ...filter?.query, search }));
  // Another query starts again at its first page.
  const [paged, setPaged] = useState<{ query: string; cursors: readonly string[] }>();
  const cursors = paged?.query === query ? paged.cursors : [];
  const after = cursors.length > 0 ? `&after=${cursors.at(-1)}` : "";
  // A search reads through all rows, so it is not repeated unasked.
  const { data, error, reload } = useApi<ListPage<Row>>(`/operator/${list}?${query}${after}`, {
    refreshMs: search ? undefined : REFRESH_MS,
  });
  const next = data?.next;
  const words = operator.list;
  return (
    <section class="card">
      {list !== "log" && (
        <div class="row operator-search">
          <label class="field">
            {words.search}
            <input
              type="text"
              maxLength={300}
              placeholder={words.searchHint}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
          {filter?.fields}
        </div>
      )}
      <Problem text={error} />
      {data?.rows.length === 0 && <p class="empty">{words.nothing}</p>}
      <ul class="listing operator-rows">{data?.rows.map((row) => children(row, reload))}</ul>
      {(next || after) && (
        <div class="spread">
          <button
            type="button"
            disabled={!after}
            onClick={() => setPaged({ query, cursors: cursors.slice(0, -1) })}
          >
            {words.previous}
          </button>
          <button
            type="button"
            disabled={!next || cursors.includes(next)}
            onClick={() => next && setPaged({ query, cursors: [...cursors, next] })}
          >
            {words.next}
          </button>
        </div>
      )}
    </section>
  );
}
