import type { JSX } from "preact";
import type { WallVerdict } from "../../../shared/audit/wall-verdict.ts";
import { at } from "../../../shared/base/lists.ts";
import {
  PLAYERS,
  type Player,
  playerAt,
  seatOf,
  standings,
  totalScores,
} from "../../../shared/game/match.ts";
import type { GameRecord, HandRecord } from "../../../shared/game/record.ts";
import { readActions } from "../../../shared/game/recording.ts";
import { mostlyBy, STAND_INS } from "../../../shared/review/hand-facts.ts";
import { t } from "../../i18n/index.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { VerdictBadge } from "../../ui/Badge.tsx";
import { nameOf, shortNumber } from "../../ui/format.ts";
import { mainFan } from "../../ui/main-fan.ts";
import { Place, Points } from "../../ui/Standings.tsx";

interface ScoreSheetProps {
  readonly game: GameRecord;
  /** By hand. */
  readonly judged: readonly WallVerdict[];
  readonly me?: Player;
  readonly left: readonly Player[];
  /** Table points by player, once they are known. */
  readonly points?: readonly number[];
}

const columnClass = (player: Player, me?: Player): string => `player ${player === me ? "own" : ""}`;

/** A row for each hand: what each player paid or got, who won with what, and what its wall was like. */
export function ScoreSheet({
  game: { hands, players, rules },
  judged,
  me,
  left,
  points,
}: ScoreSheetProps): JSX.Element {
  const totals = totalScores(hands.map(({ result }) => result.payments));
  // In a duplicate event a seat is compared with other tables, so the scores at this one place nobody.
  const ranked = rules.duplicate ? points?.map(shortNumber) : totals;
  const places = ranked && standings(ranked, left).sort((a, b) => a.player - b.player);
  return (
    <table class="hands" aria-label={t.game.title}>
      <thead>
        <tr>
          <th>{t.game.hand}</th>
          {PLAYERS.map((player) => (
            <th key={player} class={columnClass(player, me)}>
              <Avatar seat={seatOf(player, 1)} />
              <bdi>{nameOf(at(players, player))}</bdi>
              <small>{player === me ? t.you : at(players, player).bot && t.bot}</small>
            </th>
          ))}
          <th class="outcome">{t.game.outcome}</th>
          <th class="energies">{t.game.piles}</th>
          <th class="alone">{t.game.alone}</th>
        </tr>
      </thead>
      <tbody>
        {hands.map((hand, index) => (
          <HandRow key={hand.number} hand={hand} judged={at(judged, index)} me={me} />
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.result.total}</th>
          {PLAYERS.map((player) => (
            <td key={player} class={columnClass(player, me)}>
              <Points value={at(totals, player)} />
              {places && (
                <>
                  <span class="unseen">{t.result.place}</span>
                  <Place place={at(places, player).place} />
                </>
              )}
              {left.includes(player) && <small>{t.people.left}</small>}
            </td>
          ))}
          <td class="outcome hint" colSpan={3}>
            {points &&
              t.settings.named(
                t.result.tablePoints,
                PLAYERS.toSorted((a, b) => at(points, b) - at(points, a))
                  .map((player) => `${nameOf(at(players, player))} ${shortNumber(at(points, player))}`)
                  .join(" · "),
              )}
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

function HandRow({ hand, judged, me }: { hand: HandRecord; judged: WallVerdict; me?: Player }): JSX.Element {
  const { number, wall, result } = hand;
  const actions = readActions(hand);
  return (
    <tr>
      <th scope="row">
        <a href={`#hand-${number}`}>
          {number} <small>{t.round(number)}</small>
        </a>
      </th>
      {PLAYERS.map((player) => (
        <td key={player} class={columnClass(player, me)}>
          <Points value={at(result.payments, seatOf(player, number))} />
          {mostlyBy({ actions }, seatOf(player, number), STAND_INS) && <small>{t.people.standIn}</small>}
        </td>
      ))}
      <td class="outcome">
        <Outcome hand={hand} />
      </td>
      <td class="energies">
        <span>{judged.piles.join(" · ")}</span>
        <small>{t.shuffle.describe(wall.shuffle)}</small>
      </td>
      <td class="alone">
        <VerdictBadge verdict={judged.verdict} />
      </td>
    </tr>
  );
}

function Outcome({ hand: { number, players, result } }: { hand: HandRecord }): JSX.Element {
  const { win } = result;
  if (!win) return <span class="hint">{t.result.drawn}</span>;
  const [winner, giver] = [win.seat, win.from].map((seat) =>
    seat === undefined ? undefined : nameOf(at(players, playerAt(seat, number))),
  );
  const main = mainFan(win);
  return (
    <>
      <b>{t.game.outcomeOf(winner ?? "", win.total)}</b>
      <small>
        {[main && t.fanName(main.id), giver ? t.game.dealtInBy(giver) : t.game.selfDrawn]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </>
  );
}
