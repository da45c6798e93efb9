import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { t } from "../../i18n/index.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { nameOf, shortNumber } from "../../ui/format.ts";
import { Card, Scrolls } from "../../ui/Page.tsx";
import { Place, Points } from "../../ui/Standings.tsx";

interface StandingsProps {
  readonly event: EventReport;
  readonly me?: number;
  readonly isHost: boolean;
  /** While there are rounds to come. */
  readonly onWithdraw?: (number: number) => void;
}

export function EventStandings({
  event: { id, people, played, standings },
  me,
  isHost,
  onWithdraw,
}: StandingsProps): JSX.Element {
  const begun = played.some(({ tables }) => tables.some(({ payments }) => payments.length > 0));
  const byRound = played.length > 1;
  return (
    <Card title={t.events.standings}>
      {standings.length === 0 ? (
        <p class="empty">{t.events.nobody}</p>
      ) : (
        <Scrolls label={t.events.standings}>
          <table class="standings">
            <thead>
              <tr>
                <th>{t.result.place}</th>
                <th>{t.result.player}</th>
                <th class="number">{t.result.tablePoints}</th>
                <th class="number">{t.result.score}</th>
                {byRound &&
                  played.map((_, index) => (
                    <th key={index} class="number">
                      {t.events.roundShort(index + 1)}
                    </th>
                  ))}
              </tr>
            </thead>
            <tbody>
              {standings.map(({ number, place, points, score, rounds }) => {
                const { name, withdrawn } = at(people, number);
                const isMe = number === me;
                return (
                  <tr key={number} class={isMe ? "mine" : ""}>
                    <td>{begun && <Place place={place} />}</td>
                    <td>
                      <div class="entrant">
                        <span>
                          <bdi>{nameOf({ name })}</bdi>{" "}
                          <span class="hint">{withdrawn ? t.events.withdrawn : isMe && t.you}</span>
                        </span>
                        {onWithdraw && !withdrawn && (isMe || isHost) && (
                          <button type="button" class="small" onClick={() => onWithdraw(number)}>
                            {isMe ? t.events.withdraw : t.room.remove}
                          </button>
                        )}
                      </div>
                    </td>
                    <td class="number">{shortNumber(points)}</td>
                    <td class="number">
                      <Points value={score} />
                    </td>
                    {byRound &&
                      rounds.map((earned, index) => (
                        <td key={index} class="number">
                          {earned === null ? "–" : shortNumber(earned)}
                        </td>
                      ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Scrolls>
      )}
      {played.length > 0 && (
        <p class="row">
          <FileLink href={`/api/events/${id}/standings.csv`} label={t.events.csv} />
        </p>
      )}
    </Card>
  );
}
