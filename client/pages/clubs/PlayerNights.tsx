import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { nameOf, pointsText } from "../../ui/format.ts";
import { Place, Points } from "../../ui/Standings.tsx";
import { dayOf } from "./parts.tsx";

interface PlayerNightsProps {
  readonly season: SeasonReport;
  readonly row: number;
  readonly onClose: () => void;
}

export function PlayerNights({ season, row, onClose }: PlayerNightsProps): JSX.Element {
  const standing = at(season.standings, row);
  return (
    <Dialog title={clubs.seasons.nightsOf(nameOf(standing))} onClose={onClose}>
      <table class="standings player-nights">
        <thead>
          <tr>
            <th>{t.result.place}</th>
            <th>{clubs.nights.night}</th>
            <th class="number">{t.result.tablePoints}</th>
            <th class="number">{t.result.score}</th>
          </tr>
        </thead>
        <tbody>
          {season.nights.map(({ eventId, title, at, status }, index) => {
            const result = standing.nights[index];
            if (!result) return null;
            const { place, points, score, absent, dropped } = result;
            const facts = [
              dayOf(at),
              status === "playing" && clubs.nights.statuses.playing,
              absent && clubs.sheet.absent,
              dropped && clubs.sheet.dropped,
            ];
            return (
              <tr key={index} class={dropped ? "dropped" : ""}>
                <td>{place && <Place place={place} />}</td>
                <td>
                  {eventId ? <a href={`/event/${eventId}`}>{title}</a> : title}
                  <div class="hint">{facts.filter(Boolean).join(" · ")}</div>
                </td>
                <td class="number">{pointsText(points)}</td>
                <td class="number">
                  <Points value={score} />
                </td>
              </tr>
            );
          })}
          <tr class="total">
            <td>
              <Place place={standing.place} />
            </td>
            <td>{season.title}</td>
            <td class="number">{pointsText(standing.points)}</td>
            <td class="number">
              <Points value={standing.score} />
            </td>
          </tr>
        </tbody>
      </table>
      <CloseRow onClose={onClose} />
    </Dialog>
  );
}
