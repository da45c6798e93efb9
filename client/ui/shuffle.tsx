import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { FAIR_NEIGHBOURS, foresightOf } from "../../shared/audit/foresight.ts";
import { expectedEnergy } from "../../shared/audit/simulate.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { LEAST_FULL_CUT, MAX_CUT, MAX_PASSES, STARTS } from "../../shared/wall/hand-cut.ts";
import {
  defaultShuffle,
  modeOf,
  SHUFFLE_MODES,
  type Shuffle,
  shuffleKey,
  startsFromLastHand,
  whyNotForDuplicate,
} from "../../shared/wall/shuffles.ts";
import { MAX_STROKES, presetOf, WASH_PRESET_NAMES, WASH_PRESETS } from "../../shared/wall/wash.ts";
import { t } from "../i18n/index.ts";
import { Tiles } from "../tiles/Tiles.tsx";
import { Choice, WholeNumber } from "./fields.tsx";
import { Problem } from "./Page.tsx";
import { ShufflePicture } from "./ShufflePicture.tsx";

export function sameShuffle(a: Shuffle, b: Shuffle): boolean {
  return shuffleKey(a) === shuffleKey(b);
}

export function refusalOf({
  shuffle,
  duplicate,
}: Pick<Settings, "shuffle" | "duplicate">): string | undefined {
  if (!duplicate || !whyNotForDuplicate(shuffle)) return undefined;
  return startsFromLastHand(shuffle) ? t.duplicate.lastHand : t.duplicate.frozen(LEAST_FULL_CUT);
}

export function ShuffleFields({
  value,
  onChange,
  duplicate,
  sortedOnly,
}: {
  duplicate?: boolean;
  /** Where no hand is played, so that every shuffle starts from sorted piles. */
  sortedOnly?: boolean;
  value: Shuffle;
  onChange: (shuffle: Shuffle) => void;
}): JSX.Element {
  return (
    <>
      <Choice<Shuffle["mode"]>
        label={t.shuffle.title}
        options={SHUFFLE_MODES}
        describe={(mode) => t.shuffle.modes[mode]}
        picture={(mode) => <ShufflePicture mode={mode} />}
        value={value.mode}
        onChange={(mode) => onChange(defaultShuffle(mode))}
      />
      {value.mode === "hand-cut" && (
        <div class="row even">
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
      {value.mode === "hand-cut" && !sortedOnly && (
        <Choice<(typeof STARTS)[number]>
          label={t.shuffle.from}
          options={STARTS}
          describe={(start) => t.shuffle.starts[start]}
          value={value.from ?? "sorted"}
          onChange={(from) => onChange({ ...value, from })}
        />
      )}
      {value.mode === "wash" && (
        <StrokesFields value={value.strokes} onChange={(strokes) => onChange({ ...value, strokes })} />
      )}
      <ShuffleNote shuffle={value} sortedOnly={sortedOnly} />
      <Problem text={refusalOf({ shuffle: value, duplicate })} />
    </>
  );
}

function StrokesFields({
  value,
  onChange,
}: {
  value: number;
  onChange: (strokes: number) => void;
}): JSX.Element {
  // The number field keeps what was typed into it, so a preset must make a new one.
  const [presetsChosen, setPresetsChosen] = useState(0);
  return (
    <>
      <Choice<number>
        label={t.shuffle.effort}
        options={WASH_PRESET_NAMES.map((name) => WASH_PRESETS[name])}
        describe={(strokes) => t.shuffle.presets[presetOf(strokes) ?? "ordinary"]}
        value={value}
        onChange={(strokes) => {
          setPresetsChosen(presetsChosen + 1);
          onChange(strokes);
        }}
      />
      <div class="row even">
        <WholeNumber
          key={presetsChosen}
          label={t.shuffle.strokes}
          max={MAX_STROKES}
          value={value}
          onChange={onChange}
        />
      </div>
    </>
  );
}

/** What a player should know before playing on such walls. */
export function ShuffleNote({
  shuffle,
  sortedOnly,
}: {
  shuffle: Shuffle;
  sortedOnly?: boolean;
}): JSX.Element {
  const mode = modeOf(shuffle);
  if (mode.isUniform(shuffle))
    return <p class="hint">{shuffle.mode === "rng" ? t.shuffle.rngHint : t.shuffle.wholeCut}</p>;
  return (
    <div class="caution">
      {mode.fromLastHand(shuffle) && !sortedOnly ? (
        <FromLastHand shuffle={shuffle} />
      ) : (
        <FromSorted shuffle={shuffle} />
      )}
    </div>
  );
}

function FromSorted({ shuffle }: { shuffle: Shuffle }): JSX.Element {
  const energy = useMemo(() => expectedEnergy(shuffle), [shuffleKey(shuffle)]);
  const frozen = modeOf(shuffle).frozen(shuffle);
  const traces = shuffle.mode === "wash" ? t.shuffle.washTraces : t.shuffle.noneFrozen;
  return (
    <>
      <p>
        <strong>{shuffle.mode === "wash" ? t.shuffle.washed : t.shuffle.notUniform}</strong>{" "}
        {frozen.length > 0 ? t.shuffle.frozen(frozen.length) : traces}
      </p>
      <Tiles tiles={frozen} />
      <p>{t.shuffle.expected(Math.round(energy), FAIR_MEAN_ENERGY.toFixed(0))}</p>
    </>
  );
}

/** Below this, the simulation cannot tell a shuffle from a fair one. */
const NOTICEABLE = 1.25 * FAIR_NEIGHBOURS;

function FromLastHand({ shuffle }: { shuffle: Shuffle }): JSX.Element {
  const { neighbours, unmoved } = useMemo(() => foresightOf(shuffle), [shuffleKey(shuffle)]);
  const words = t.shuffle;
  const inHundred = (share: number): number => Number((100 * share).toPrecision(2));
  return (
    <>
      <p>
        <strong>{shuffle.mode === "wash" ? words.washed : words.notUniform}</strong> {words.fromLastHand}
      </p>
      <p>
        {neighbours > NOTICEABLE
          ? words.foreseen(inHundred(neighbours), inHundred(FAIR_NEIGHBOURS))
          : words.littleForeseen}{" "}
        {unmoved > 0 && words.unmoved(unmoved)}
      </p>
    </>
  );
}
