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

interface Column {
  readonly label: string;
  cell(found: ShuffleFindings): JSX.Element;
}

function figures(
  label: string,
  pick: (found: ShuffleFindings) => Estimate,
  format = (value: number): string => value.toFixed(2),
): Column {
  return {
    label,
    cell(found) {
      const figure = pick(found);
      return (
        <td
          key={label}
          data-label={label}
          class={`number ${differ(figure, pick(at(shuffles, 0))) ? "leader" : ""}`}
        >
          {format(figure.mean)} <span class="hint">±{format(figure.ci95 ?? 0)}</span>
        </td>
      );
    },
  };
}

function commonestFan({ commonestFan }: ShuffleFindings): JSX.Element {
  return (
    <td key="fan" data-label={t.study.fan} class="number fan">
      {commonestFan.map(({ id, mean, ci95 }) => (
        <div key={id} class="hint">{`${t.fanName(id)} ${percent(mean)} ±${percent(ci95 ?? 0)}`}</div>
      ))}
    </td>
  );
}

function Table({ label, columns }: { label: string; columns: readonly Column[] }): JSX.Element {
  return (
    <Scrolls label={label}>
      <table class="study folds">
        <thead>
          <tr>
            <th>{t.shuffle.title}</th>
            {columns.map(({ label }) => (
              <th key={label} class="number">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shuffles.map((found, row) => (
            <tr key={row}>
              <th>{t.shuffle.describe(found.shuffle)}</th>
              {columns.map(({ cell }) => cell(found))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolls>
  );
}

/** Too long to run in a browser, so this shows what `xipai study --json` printed. */
export function StudyResult(): JSX.Element {
  const words = t.study;
  const plain = (name: "shanten" | "turnsToWin" | "points" | "oldSetsInWall" | "oldSetsDealt"): Column =>
    figures(words[name], (found) => found[name]);
  const main = [
    ...(["shanten", "turnsToWin", "points"] as const).map(plain),
    figures(words.bigHands(BIG_HAND_POINTS), ({ bigHands }) => bigHands, percent),
    figures(words.drawRate, ({ drawRate }) => drawRate, percent),
    ...(["oldSetsInWall", "oldSetsDealt"] as const).map(plain),
  ];
  const seats = WINDS.map((seat) =>
    figures(words.seatWins(t.winds[seat]), ({ winsBySeat }) => at(winsBySeat, seat), percent),
  );
  return (
    <Card title={words.title}>
      <p class="hint">
        {words.method(hands.toLocaleString("en"))}{" "}
        <code>xipai study --hands {hands} --last-hand-cuts 11 --strokes 20,60,240</code>
      </p>
      <Table label={words.title} columns={main} />
      <details>
        <summary>{words.more}</summary>
        <Table label={words.more} columns={[...seats, { label: words.fan, cell: commonestFan }]} />
      </details>
    </Card>
  );
}
