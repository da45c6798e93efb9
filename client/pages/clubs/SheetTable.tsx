import type { JSX } from "preact";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { pointsText } from "../../ui/format.ts";
import { Place, Points } from "../../ui/Standings.tsx";
import type { Sheet } from "./sheet.ts";

interface SheetTableProps {
  readonly sheet: Sheet;
  /** The index of the viewer's own row. */
  readonly mine?: number;
  /** Makes each name a button. */
  readonly onName?: (row: number) => void;
}

export function SheetTable({ sheet: { columns, rows }, mine, onName }: SheetTableProps): JSX.Element {
  return (
    <table class="standings sheet">
      <thead>
        <tr>
          <th>{t.result.place}</th>
          <th>{t.result.player}</th>
          <th class="number">{t.result.tablePoints}</th>
          <th class="number">{t.result.score}</th>
          {columns.map(({ label, title }) => (
            <th key={label} class="number part" title={title}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, note, points, score, cells }, row) => (
          <tr key={row} class={row === mine ? "mine" : ""}>
            <td>{place && <Place place={place} />}</td>
            <td data-you={row === mine ? t.you : undefined}>
              {onName ? (
                <button type="button" class="name" onClick={() => onName(row)}>
                  <bdi>{name}</bdi>
                </button>
              ) : (
                <bdi>{name}</bdi>
              )}
              {note && <span class="hint"> {note}</span>}
            </td>
            <td class="number total">{pointsText(points)}</td>
            <td class="number">
              <Points value={score} />
            </td>
            {cells.map(({ text, dropped }, column) => (
              <td key={column} class="number part">
                {dropped ? <span class="dropped" title={clubs.sheet.dropped}>{`(${text})`}</span> : text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `path` is the page of the season or the event. */
export function SheetLinks({ path }: { path: string }): JSX.Element {
  return (
    <>
      <a class="button small" href={`${path}/projector`}>
        {clubs.sheet.projector}
      </a>
      <a class="button small" href={`${path}/print`}>
        {clubs.sheet.print}
      </a>
    </>
  );
}
