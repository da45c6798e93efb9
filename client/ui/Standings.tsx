import type { JSX } from "preact";
import { type Player, standings } from "../../shared/game/match.ts";
import { t } from "../i18n/index.ts";
import { shortNumber, signed } from "./format.ts";

interface StandingsProps {
  /** By player, as are the scores. */
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly me?: number;
  /** Those who left a rated game. */
  readonly left?: readonly Player[];
}

export function Standings({ names, scores, me, left }: StandingsProps): JSX.Element {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th>{t.result.place}</th>
          <th>{t.result.player}</th>
          <th class="number">{t.result.score}</th>
          <th class="number">{t.result.tablePoints}</th>
        </tr>
      </thead>
      <tbody>
        {standings(scores, left).map(({ player, place, score, tablePoints }) => (
          <tr key={player} class={player === me ? "mine" : ""}>
            <td>
              <Place place={place} />
            </td>
            <td data-you={player === me ? t.you : undefined}>
              <bdi>{names[player]}</bdi>
              {left?.includes(player) && <small class="hint"> {t.people.left}</small>}
            </td>
            <td class="number">
              <Points value={score} />
            </td>
            <td class="number">{shortNumber(tablePoints)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The first three are medals. */
export function Place({ place }: { place: number }): JSX.Element {
  return <span class={`place place-${place}`}>{place}</span>;
}

/** With its sign, and in the colour of a gain or a loss. */
export function Points({ value }: { value: number }): JSX.Element {
  return (
    <span class={`points ${(value > 0 && "gain") || (value < 0 && "loss") || ""}`}>{signed(value)}</span>
  );
}
