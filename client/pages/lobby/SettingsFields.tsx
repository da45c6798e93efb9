import type { JSX } from "preact";
import { GAME_LENGTHS } from "../../../shared/game/match.ts";
import { CLOCK_NAMES, CLOCKS, PACE_NAMES } from "../../../shared/protocol/constants.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import { SCORINGS } from "../../../shared/scoring/reading.ts";
import { defaultShuffle } from "../../../shared/wall/shuffles.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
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

/** With the pace that this browser last chose. */
export function usePaced(settings: Settings): Settings {
  const { pace } = usePreferences();
  return pace === "normal" ? settings : { ...settings, pace };
}

interface FieldsProps {
  readonly inEvent?: boolean;
  readonly value: Settings;
  readonly onChange: (settings: Settings) => void;
}

/** A rated game has no choice of shuffle. */
export function RatedOrShuffle({ value, onChange, inEvent }: FieldsProps): JSX.Element {
  const { rated, ...unrated } = value;
  const asRated = {
    ...value,
    rated: true,
    shuffle: defaultShuffle("rng"),
    coach: inEvent ? false : undefined,
  };
  return (
    <>
      <div class="spread">
        <Toggle
          label={t.rated.toggle}
          value={rated ?? false}
          onChange={(on) => onChange(on ? asRated : unrated)}
        />
        <a class="button small" href="/ratings">
          {t.people.tabs.ratings}
        </a>
      </div>
      {rated ? (
        <p class="hint">{t.rated.terms}</p>
      ) : (
        <ShuffleFields
          value={value.shuffle}
          onChange={(shuffle) => onChange({ ...value, shuffle })}
          duplicate={value.duplicate}
        />
      )}
    </>
  );
}

export function RulesField({ value, onChange, inEvent }: FieldsProps): JSX.Element {
  return (
    <Choice
      label={t.duplicate.title}
      options={[false, true]}
      describe={(on) => (on ? t.duplicate.on : t.duplicate.standard)}
      hint={value.duplicate ? `${t.duplicate.hint} ${inEvent ? t.events.duplicateHint : ""}` : undefined}
      value={value.duplicate ?? false}
      onChange={(duplicate) => onChange({ ...value, duplicate, flowers: !duplicate })}
    />
  );
}

/** All but the shuffle and the rules. */
export function SettingsFields({ value, onChange, inEvent }: FieldsProps): JSX.Element {
  const bind = <Key extends keyof Settings>(key: Key) => ({
    value: value[key],
    onChange: (next: Settings[Key]) => onChange({ ...value, [key]: next }),
  });
  const { turn, claim, reserve } = CLOCKS[value.clock];
  const words = t.settings;
  return (
    <>
      <Choice label={words.hands} options={GAME_LENGTHS} describe={t.handCount} {...bind("hands")} />
      <Choice
        label={words.pace}
        options={PACE_NAMES}
        describe={(pace) => words.paces[pace]}
        hint={words.paceHint}
        value={usePreferences().pace}
        onChange={(pace) => setPreferences({ pace })}
      />
      <Choice
        label={words.clock}
        options={CLOCK_NAMES}
        describe={(clock) => words.clocks[clock]}
        hint={words.clockHint(turn, claim, reserve) + (value.rated ? "" : words.noClockAlone)}
        {...bind("clock")}
      />
      <Choice
        label={words.hints}
        options={[true, false]}
        describe={(on) => (on ? words.hintsOn : words.hintsOff)}
        {...bind("hints")}
      />
      {!value.rated && (
        <Choice<Settings["coach"]>
          label={words.coach}
          options={[inEvent ? false : undefined, true]}
          describe={(on) => (on ? words.coachOn : value.hints && !inEvent ? words.coachSolo : words.coachOff)}
          {...bind("coach")}
        />
      )}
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
