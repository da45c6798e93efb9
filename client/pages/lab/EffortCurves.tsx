import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import type { Effort, EffortCurve } from "../../../shared/contest/effort.ts";
import { t } from "../../i18n/index.ts";
import { Choice } from "../../ui/fields.tsx";
import { Card } from "../../ui/Page.tsx";
import { Chart } from "../charts/Chart.tsx";
import { effortPlots } from "../charts/plots.ts";
import stored from "./effort.json" with { type: "json" };

const { runs, mostWalls, curves } = stored as Effort;
const EFFORTS = [...new Set(curves.map(({ effort }) => effort))];

/** The fewest strokes from which on the audit could not tell reliably. */
const ENOUGH = (() => {
  const washes = curves.find(({ effort }) => effort === "strokes")?.points ?? [];
  return Reflect.get(at(washes, washes.findLastIndex(({ walls }) => walls !== null) + 1).shuffle, "strokes");
})();

function nameOf({ effort, points }: EffortCurve): string {
  const { shuffle } = at(points, 0);
  if (shuffle.mode !== "hand-cut") return t.shuffle.modes[shuffle.mode];
  const fixed = effort === "cut" ? t.effort.passesName(shuffle.passes) : t.lab.cut(shuffle.cut);
  return `${fixed} · ${shuffle.from ? t.effort.fromLastHand : t.effort.fromSorted}`;
}

/** Too long to run in a browser, so this shows what `xipai effort --json` printed. */
export function EffortCurves(): JSX.Element {
  const words = t.effort;
  const [effort, setEffort] = useState(at(EFFORTS, 0));
  const plots = useMemo(() => {
    const shown = curves
      .filter((curve) => curve.effort === effort)
      .map((curve) => ({ ...curve, name: nameOf(curve) }));
    return effortPlots(shown, words.efforts[effort], mostWalls);
  }, [effort]);
  const most = mostWalls.toLocaleString("en");
  return (
    <Card title={words.title}>
      <p>{words.answer(ENOUGH, most)}</p>
      <Choice
        label={words.show}
        options={EFFORTS}
        describe={(name) => words.efforts[name]}
        value={effort}
        onChange={setEffort}
      />
      <div class="columns">
        <Chart title={words.energy} name={`energy-by-${effort}`} options={plots.energy} />
        <Chart title={words.walls} name={`walls-by-${effort}`} options={plots.walls} />
      </div>
      <p class="hint">
        {words.method(Math.ceil(0.9 * runs), runs, most)} <code>xipai effort</code>
      </p>
    </Card>
  );
}
