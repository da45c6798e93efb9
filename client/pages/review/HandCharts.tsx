import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import type { PricedMove } from "../../../shared/review/moves/move-points.ts";
import { summarise } from "../../../shared/review/moves/summary.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { Choice } from "../../ui/fields.tsx";
import { percent, signed } from "../../ui/format.ts";
import { Card } from "../../ui/Page.tsx";
import { scoreTicks } from "../../ui/score-chart-layout.ts";
import { MarkedLine } from "../charts/MarkedLine.tsx";
import { Go } from "../replay/navigation.tsx";
import type { ReplayContext } from "../replay/replay-context.ts";
import { gradeClass, gradeText } from "./MoveParts.tsx";
import { isMistake } from "./mistakes.ts";
import { onTable, type SeatReview } from "./reviewed-moves.ts";

/** A file can hold a thousand hands. */
const HANDS_AT_ONCE = 24;

interface Measure {
  of(option: PricedMove): number;
  ticks(values: readonly number[]): number[];
  tick(value: number): string;
  format(value: number): string;
}

const MEASURES = {
  chance: {
    of: ({ winChance }) => winChance,
    ticks: () => [0, 0.5, 1],
    tick: (value) => `${100 * value}%`,
    format: percent,
  },
  points: {
    of: ({ points }) => points,
    ticks: (values) => scoreTicks(values, 3),
    tick: signed,
    format: (value) => signed(value, 1),
  },
} satisfies Record<string, Measure>;
type MeasureName = keyof typeof MEASURES;

export function HandCharts({
  replay,
  reviewed,
}: {
  replay: ReplayContext;
  reviewed: readonly SeatReview[];
}): JSX.Element {
  const [measure, setMeasure] = useState<MeasureName>("chance");
  const [shown, setShown] = useState(HANDS_AT_ONCE);
  const words = study.charts;
  const choice = (
    <Choice<MeasureName>
      label={words.measure}
      options={["chance", "points"]}
      describe={(name) => words.measures[name]}
      value={measure}
      onChange={setMeasure}
    />
  );
  return (
    <Card title={words.title} actions={choice}>
      <p class="hint">{words.hint}</p>
      <ul class="chart-key">
        {(["mistake", "big-mistake", "close", "stand-in"] as const).map((grade) => (
          <li key={grade}>
            <span class={`mark grade ${grade}`} />
            {study.grades[grade === "stand-in" ? "standIn" : grade]}
          </li>
        ))}
      </ul>
      <div class="hand-charts">
        {reviewed.slice(0, shown).map((hand) => (
          <HandChart key={hand.seating.hand} replay={replay} reviewed={hand} name={measure} />
        ))}
      </div>
      {reviewed.length > shown && (
        <button type="button" onClick={() => setShown(shown + HANDS_AT_ONCE)}>
          {words.more}
        </button>
      )}
    </Card>
  );
}

function HandChart({
  replay,
  reviewed: { seating, review },
  name,
}: {
  replay: ReplayContext;
  reviewed: SeatReview;
  name: MeasureName;
}): JSX.Element {
  const { decisions, payment } = review;
  const measure: Measure = MEASURES[name];
  const values = decisions.map(({ played }) => measure.of(played));
  const words = study.charts;
  return (
    <section>
      <h3 class="spread">
        <Go navigation={replay} to={{ ...seating, view: "table", move: 0, coach: true }} class="plain-link">
          {at(replay.hands, seating.hand - 1).title}
        </Go>
        <span class="hint">
          {words.outcome(t.winds[seating.seat], signed(payment), summarise([review]).loss.toFixed(1))}
        </span>
      </h3>
      {decisions.length === 0 ? (
        <p class="empty">{words.noChoices}</p>
      ) : (
        <MarkedLine
          label={words.course(words.measures[name], values.map(measure.format))}
          values={values}
          ticks={measure.ticks(values)}
          formatTick={measure.tick}
          mark={(index, style) => {
            const decision = at(decisions, index);
            const looks = { class: `mark grade ${gradeClass(decision)}`, style };
            const label = words.choice(index + 1, gradeText(decision));
            return isMistake(decision.grade) ? (
              <Go
                key={index}
                navigation={replay}
                to={onTable({ seating, decision })}
                label={label}
                {...looks}
              />
            ) : (
              <span key={index} title={label} {...looks} />
            );
          }}
        />
      )}
    </section>
  );
}
