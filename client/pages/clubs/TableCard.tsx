import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { botLabel } from "../../../shared/bots/names.ts";
import { PLAYERS, type Player, seatOf } from "../../../shared/game/match.ts";
import type { EventReport, EventTable } from "../../../shared/protocol/events.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { nameOf, pointsText, signed } from "../../ui/format.ts";

interface TableCardProps {
  readonly event: EventReport;
  readonly table: EventTable;
  readonly number: number;
  /** With everyone who has held a seat, and what each earned. Otherwise only who sits there now. */
  readonly results?: boolean;
}

interface Line {
  readonly player: Player;
  readonly name: string;
  readonly note?: string;
  readonly points: number;
  readonly score: number;
}

function linesOf({ event: { people, bot }, table, results }: TableCardProps): Line[] {
  return PLAYERS.flatMap((player): Line[] => {
    const holder = table.lineup[player] ?? null;
    const stays = table.results.filter((stay) => stay.player === player);
    const lines = stays
      .filter(({ number }) => results || number === holder)
      .map((stay) => ({
        ...stay,
        name: nameOf(at(people, stay.number)),
        note: stay.absent && clubs.sheet.absent,
      }));
    if (holder !== null) return lines;
    // A bot that took over has what its seat's earlier holders do not.
    const score = stays.reduce((left, stay) => left - stay.score, at(table.scores, player));
    const points = stays.reduce((left, stay) => left - stay.points, at(table.points, player));
    return [...lines, { player, name: nameOf({ name: botLabel(player), bot }), note: t.bot, points, score }];
  });
}

export function TableCard(props: TableCardProps): JSX.Element {
  const { table, number, results } = props;
  const { real, finished, payments, pausedAt } = table;
  const words = clubs.sheet;
  const marks = results ? [real && words.realTiles] : [finished ? words.finished : pausedAt && words.paused];
  // A table with no result yet is printed with room to write one.
  const isScored = real ? finished : payments.length > 0;
  return (
    <table class="table-card">
      <thead>
        <tr>
          <th>
            {t.events.table(number)} <span class="hint">{marks}</span>
          </th>
          {results && <th class="number">{t.result.tablePoints}</th>}
          {results && <th class="number">{t.result.score}</th>}
        </tr>
      </thead>
      <tbody>
        {linesOf(props).map(({ player, name, note, points, score }, index) => (
          <tr key={index}>
            <td>
              <Avatar seat={seatOf(player, 1)} /> <bdi>{name}</bdi> <span class="hint">{note}</span>
            </td>
            {results && <td class="number">{isScored && pointsText(points)}</td>}
            {results && <td class="number">{isScored && signed(score)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
