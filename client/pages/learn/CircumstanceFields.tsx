import type { JSX } from "preact";
import { range } from "../../../shared/base/lists.ts";
import { SCORINGS } from "../../../shared/scoring/reading.ts";
import type { Situation } from "../../../shared/scoring/typed-hand.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";

export interface Circumstances extends Situation {
  readonly scoring: (typeof SCORINGS)[number];
}

const FLAGS = ["selfDrawn", "lastOfKind", "lastOfWall", "kongWin"] as const;

export const USUAL: Circumstances = {
  selfDrawn: false,
  lastOfKind: false,
  lastOfWall: false,
  kongWin: false,
  seat: 0,
  prevalent: 0,
  flowers: 0,
  scoring: "standard",
};

export function CircumstanceFields({
  value,
  onChange,
}: {
  value: Circumstances;
  onChange: (value: Circumstances) => void;
}): JSX.Element {
  const bind = <Key extends keyof Circumstances>(key: Key) => ({
    value: value[key],
    onChange: (next: Circumstances[Key]) => onChange({ ...value, [key]: next }),
  });
  return (
    <div class="card">
      <div class="toggles">
        {FLAGS.map((flag) => (
          <Toggle key={flag} label={t.calculator.flags[flag]} {...bind(flag)} />
        ))}
      </div>
      <Choice
        label={t.calculator.seat}
        options={WINDS}
        describe={(wind) => t.winds[wind]}
        {...bind("seat")}
      />
      <Choice
        label={t.calculator.prevalent}
        options={WINDS}
        describe={(wind) => t.winds[wind]}
        {...bind("prevalent")}
      />
      <Choice label={t.settings.flowers} options={range(9)} describe={String} {...bind("flowers")} />
      <Choice
        label={t.settings.scoring}
        options={SCORINGS}
        describe={(scoring) => t.settings.scorings[scoring]}
        {...bind("scoring")}
      />
    </div>
  );
}
