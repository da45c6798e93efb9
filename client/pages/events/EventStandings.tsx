import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { EventStanding } from "../../../shared/contest/event.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { nameOf, pointsText, shortNumber } from "../../ui/format.ts";
import { Card } from "../../ui/Page.tsx";
import { Place, Points } from "../../ui/Standings.tsx";
import { entrantName, isIn, ownNumber } from "./event-view.ts";

/** All else goes under the name, so that nothing is off to the side however many rounds there are. */
function notesOn(
  event: EventReport,
  { number, rounds, absent, absentRounds, penalty }: EventStanding,
): string[] {
  const { withdrawn, checkedIn, reserve } = at(event.people, number);
  const byRound = rounds.map((points, index) => {
    const earned = absentRounds?.includes(index + 1)
      ? night.marks.absent
      : points === null
        ? "–"
        : shortNumber(points);
    return t.settings.named(t.events.roundShort(index + 1), String(earned));
  });
  const awaited = event.checkIn && event.status === "waiting" && !withdrawn && !reserve && !checkedIn;
  return [
    ...(rounds.length > 1 ? byRound : [absent && night.marks.absent]),
    penalty && night.penalties.mark(night.penalties.amount(penalty.points, penalty.score)),
    withdrawn && t.events.withdrawn,
    awaited && night.marks.notCheckedIn,
  ].flatMap((note) => note || []);
}

export function EventStandings({ event }: { event: EventReport }): JSX.Element {
  const { id, people, played, standings } = event;
  const me = ownNumber(event);
  const begun = played.some(({ tables }) =>
    tables.some(({ payments, finished }) => finished || payments.length > 0),
  );
  const reserves = people.filter((person) => person.reserve && isIn(person)).map(nameOf);
  return (
    <Card title={t.events.standings}>
      {standings.length === 0 ? (
        <p class="empty">{people.some(({ withdrawn }) => !withdrawn) ? night.noPlayers : t.events.nobody}</p>
      ) : (
        <table class="standings event-standings" aria-label={t.events.standings}>
          <thead>
            <tr>
              <th>{t.result.place}</th>
              <th>{t.result.player}</th>
              <th class="number">{t.result.tablePoints}</th>
              <th class="number">{t.result.score}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.number} class={row.number === me ? "mine" : ""}>
                <td>{begun && <Place place={row.place} />}</td>
                <td>
                  <span data-you={row.number === me ? t.you : undefined}>
                    <bdi>{entrantName(event, row.number)}</bdi>
                  </span>
                  <small class="notes">
                    {notesOn(event, row).map((note) => (
                      <span key={note}>{note} </span>
                    ))}
                  </small>
                </td>
                <td class="number total">{pointsText(row.points)}</td>
                <td class="number">
                  <Points value={row.score} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {standings.some(({ absent }) => absent) && <p class="hint">{night.absentHint}</p>}
      {reserves.length > 0 && <p class="hint">{night.reserves(reserves)}</p>}
      {played.length > 0 && (
        <p class="row">
          <FileLink href={`/api/events/${id}/standings.csv`} label={t.events.csv} />
        </p>
      )}
    </Card>
  );
}
