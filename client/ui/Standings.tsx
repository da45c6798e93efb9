import type { JSX } from "preact";
import { standings } from "../../shared/game/match.ts";
import { t } from "../i18n/index.ts";
import { shortNumber, signed } from "./format.ts";

export function Standings({
  names,
  scores,
}: {
  names: readonly string[];
  scores: readonly number[];
}): JSX.Element {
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
        {standings(scores).map(({ player, place, score, tablePoints }) => (
          <tr key={player} class={place === 1 ? "leader" : ""}>
            <td>{place}</td>
            <td>{names[player]}</td>
            <td class="number">{signed(score)}</td>
            <td class="number">{shortNumber(tablePoints)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
