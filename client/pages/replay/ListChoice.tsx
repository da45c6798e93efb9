import type { JSX } from "preact";
import { at, range } from "../../../shared/base/lists.ts";
import { Choice } from "../../ui/fields.tsx";

/** As many as stand side by side on a phone. */
const MOST_BUTTONS = 4;

interface ListChoiceProps {
  readonly label: string;
  readonly names: readonly string[];
  /** An index into the names. */
  readonly value: number;
  readonly onChange: (index: number) => void;
}

/** Buttons for a few, and a list that drops down for more. */
export function ListChoice({ names, ...field }: ListChoiceProps): JSX.Element {
  if (names.length <= MOST_BUTTONS)
    return (
      <div class="list-choice">
        <Choice {...field} options={range(names.length)} describe={(index) => at(names, index)} />
      </div>
    );
  return (
    <label class="field">
      {field.label}
      <select
        value={field.value}
        onChange={({ currentTarget }) => field.onChange(Number(currentTarget.value))}
      >
        {names.map((name, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
