import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/constants.ts";
import { t } from "../../i18n/index.ts";

interface Field<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Choice<T>({
  label,
  value,
  onChange,
  options,
  describe,
}: Field<T> & { options: readonly T[]; describe: (option: T) => string }): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={String(option)}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>{describe(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Reports only valid values. The browser keeps a form with an invalid one from being sent. */
export function WholeNumber({ label, value, onChange, max }: Field<number> & { max: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={1}
        max={max}
        step={1}
        defaultValue={value}
        onInput={({ currentTarget }) => currentTarget.validity.valid && onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function NameField({ value, onChange }: Omit<Field<string>, "label">): JSX.Element {
  return (
    <label class="field">
      {t.lobby.name}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={t.lobby.guest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function onSubmit(action: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    action();
  };
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
