import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { Estimate } from "../../../shared/contest/statistics.ts";
import { BIG_HAND_POINTS, type ShuffleFindings, type Study } from "../../../shared/contest/study.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { percent } from "../../ui/format.ts";
import { Card, Scrolls } from "../../ui/Page.tsx";
import stored from "./study.json" with { type: "json" };

const { hands, shuffles } = stored as Study;

const differ = (a: Estimate, b: Estimate): boolean =>
  Math.abs(a.mean - b.mean) > Math.hypot(a.ci95 ?? 0, b.ci95 ?? 0);

/** Too long to run in a browser, so this shows what `xipai study --json` printed. */
export function StudyResult(): JSX.Element {
  const words = t.study;
  const row = (
    label: string,
    pick: (found: ShuffleFindings) => Estimate,
    format = (value: number): string => value.toFixed(2),
  ): JSX.Element => (
    <tr key={label}>
      <th>{label}</th>
      {shuffles.map(pick).map((figure, column) => (
        <td key={column} class={`number ${differ(figure, pick(at(shuffles, 0))) ? "leader" : ""}`}>
          {format(figure.mean)} <span class="hint">±{format(figure.ci95 ?? 0)}</span>
        </td>
      ))}
    </tr>
  );
  return (
    <Card title={words.title}>
      <p class="hint">
        {words.method(hands.toLocaleString("en"))}{" "}
        <code>xipai study --hands {hands} --last-hand-cuts 11 --strokes 20,60,240</code>
      </p>
      <Scrolls label={words.title}>
        <table class="study">
          <thead>
            <tr>
              <th>{t.shuffle.title}</th>
              {shuffles.map(({ shuffle }, column) => (
                <th key={column} class="number">
                  {t.shuffle.describe(shuffle)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(["shanten", "turnsToWin", "points"] as const).map((name) =>
              row(words[name], (found) => found[name]),
            )}
            {row(words.bigHands(BIG_HAND_POINTS), ({ bigHands }) => bigHands, percent)}
            {(["oldSetsInWall", "oldSetsDealt"] as const).map((name) =>
              row(words[name], (found) => found[name]),
            )}
            {row(words.drawRate, ({ drawRate }) => drawRate, percent)}
            {WINDS.map((seat) =>
              row(words.seatWins(t.winds[seat]), ({ winsBySeat }) => at(winsBySeat, seat), percent),
            )}
            <tr>
              <th>{words.fan}</th>
              {shuffles.map(({ commonestFan }, column) => (
                <td key={column} class="number">
                  {commonestFan.map(({ id, mean, ci95 }) => (
                    <div
                      key={id}
                      class="hint"
                    >{`${t.fanName(id)} ${percent(mean)} ±${percent(ci95 ?? 0)}`}</div>
                  ))}
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </Scrolls>
    </Card>
  );
}
