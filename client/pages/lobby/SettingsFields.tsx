import type { JSX } from "preact";
import { GAME_LENGTHS } from "../../../shared/game/match.ts";
import { CLOCK_NAMES, CLOCKS } from "../../../shared/protocol/constants.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import { SCORINGS } from "../../../shared/scoring/reading.ts";
import { defaultShuffle } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { Choice } from "../../ui/fields.tsx";
import { ShuffleFields } from "../../ui/shuffle.tsx";

export const DEFAULT_SETTINGS: Settings = {
  hands: 4,
  flowers: true,
  scoring: "standard",
  shuffle: defaultShuffle("rng"),
  hints: true,
  clock: "standard",
  visibility: "private",
};

export function SettingsFields({
  value,
  onChange,
  inEvent,
}: {
  inEvent?: boolean;
  value: Settings;
  onChange: (settings: Settings) => void;
}): JSX.Element {
  const bind = <Key extends keyof Settings>(key: Key) => ({
    value: value[key],
    onChange: (next: Settings[Key]) => onChange({ ...value, [key]: next }),
  });
  const { turn, claim, reserve } = CLOCKS[value.clock];
  const words = t.settings;
  return (
    <>
      <Choice
        label={t.duplicate.title}
        options={[false, true]}
        describe={(on) => (on ? t.duplicate.on : t.duplicate.standard)}
        value={value.duplicate ?? false}
        onChange={(duplicate) => onChange({ ...value, duplicate, flowers: !duplicate })}
      />
      {value.duplicate && (
        <p class="hint">
          {t.duplicate.hint} {inEvent && t.events.duplicateHint}
        </p>
      )}
      <ShuffleFields {...bind("shuffle")} duplicate={value.duplicate} />
      <Choice label={words.hands} options={GAME_LENGTHS} describe={t.handCount} {...bind("hands")} />
      {!value.duplicate && (
        <Choice
          label={words.flowers}
          options={[true, false]}
          describe={(on) => (on ? words.withFlowers : words.withoutFlowers)}
          {...bind("flowers")}
        />
      )}
      <Choice
        label={words.scoring}
        options={SCORINGS}
        describe={(scoring) => words.scorings[scoring]}
        {...bind("scoring")}
      />
      <Choice
        label={words.hints}
        options={[true, false]}
        describe={(on) => (on ? words.hintsOn : words.hintsOff)}
        {...bind("hints")}
      />
      <Choice
        label={words.clock}
        options={CLOCK_NAMES}
        describe={(clock) => words.clocks[clock]}
        {...bind("clock")}
      />
      <p class="hint">{words.clockHint(turn, claim, reserve)}</p>
      <BotLevel />
      {!inEvent && (
        <Choice<Settings["visibility"]>
          label={words.visibility}
          options={["private", "public"]}
          describe={(who) => words.visibilities[who]}
          {...bind("visibility")}
        />
      )}
    </>
  );
}
