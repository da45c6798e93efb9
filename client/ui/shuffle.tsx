import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { expectedEnergy } from "../../shared/audit/simulate.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { LEAST_FULL_CUT, MAX_CUT, MAX_PASSES } from "../../shared/wall/hand-cut.ts";
import {
  defaultShuffle,
  modeOf,
  SHUFFLE_MODES,
  type Shuffle,
  shuffleKey,
  whyNotForDuplicate,
} from "../../shared/wall/shuffles.ts";
import { t } from "../i18n/index.ts";
import { Tiles } from "../tiles/Tiles.tsx";
import { Choice, WholeNumber } from "./fields.tsx";
import { Problem } from "./Page.tsx";

export function sameShuffle(a: Shuffle, b: Shuffle): boolean {
  return shuffleKey(a) === shuffleKey(b);
}

export function refusalOf({
  shuffle,
  duplicate,
}: Pick<Settings, "shuffle" | "duplicate">): string | undefined {
  return duplicate && whyNotForDuplicate(shuffle) ? t.duplicate.frozen(LEAST_FULL_CUT) : undefined;
}

export function ShuffleFields({
  value,
  onChange,
  duplicate,
}: {
  duplicate?: boolean;
  value: Shuffle;
  onChange: (shuffle: Shuffle) => void;
}): JSX.Element {
  return (
    <>
      <Choice<Shuffle["mode"]>
        label={t.shuffle.title}
        options={SHUFFLE_MODES}
        describe={(mode) => t.shuffle.modes[mode]}
        value={value.mode}
        onChange={(mode) => onChange(defaultShuffle(mode))}
      />
      {value.mode === "hand-cut" && (
        <div class="row">
          <WholeNumber
            label={t.shuffle.cut}
            max={MAX_CUT}
            value={value.cut}
            onChange={(cut) => onChange({ ...value, cut })}
          />
          <WholeNumber
            label={t.shuffle.passes}
            max={MAX_PASSES}
            value={value.passes}
            onChange={(passes) => onChange({ ...value, passes })}
          />
        </div>
      )}
      <ShuffleNote shuffle={value} />
      <Problem text={refusalOf({ shuffle: value, duplicate })} />
    </>
  );
}

/** What a player should know before playing on such walls. */
export function ShuffleNote({ shuffle }: { shuffle: Shuffle }): JSX.Element {
  const energy = useMemo(() => (shuffle.mode === "rng" ? 0 : expectedEnergy(shuffle)), [shuffleKey(shuffle)]);
  if (shuffle.mode === "rng") return <p class="hint">{t.shuffle.rngHint}</p>;
  const frozen = modeOf(shuffle).frozen(shuffle);
  return (
    <div class="caution">
      <p>
        <strong>{t.shuffle.notUniform}</strong>{" "}
        {frozen.length > 0 ? t.shuffle.frozen(frozen.length) : t.shuffle.noneFrozen}
      </p>
      <Tiles tiles={frozen} />
      <p>{t.shuffle.expected(Math.round(energy), FAIR_MEAN_ENERGY.toFixed(0))}</p>
    </div>
  );
}
