import type { JSX } from "preact";
import type { EventSettings } from "../../../shared/protocol/events.ts";
import { night } from "../../i18n/night.ts";
import { Toggle } from "../../ui/fields.tsx";

const OPTIONS = ["checkIn", "admission"] as const;
type Options = Pick<EventSettings, (typeof OPTIONS)[number]>;

export function EntryOptions({
  value,
  onChange,
}: {
  value: Options;
  onChange: (change: Options) => void;
}): JSX.Element {
  return (
    <div class="entry-options">
      {OPTIONS.map((option) => (
        <div key={option}>
          <Toggle
            label={night.options[option]}
            value={value[option] ?? false}
            onChange={(on) => onChange({ [option]: on })}
          />
          <p class="hint">{night.options[`${option}Hint`]}</p>
        </div>
      ))}
    </div>
  );
}
