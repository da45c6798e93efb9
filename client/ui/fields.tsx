import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../shared/protocol/constants.ts";
import { t } from "../i18n/index.ts";
import { savedIdentity } from "../storage/identity.ts";
import { savedName, saveName } from "../storage/saved.ts";
import type { Requester } from "./use-request.ts";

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
  picture,
  hint,
}: Field<T> & {
  options: readonly T[];
  describe: (option: T) => string;
  hint?: string;
  picture?: (option: T) => JSX.Element;
}): JSX.Element {
  const group = useId();
  return (
    <fieldset class={`choice ${picture ? "pictured" : ""}`}>
      <legend>{label}</legend>
      <div class="options">
        {options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>
              {picture?.(option)}
              {describe(option)}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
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
  const known = savedIdentity()?.name;
  // Whoever borrows this browser would otherwise rename its person unawares.
  const renames = known && known !== t.lobby.guest && ![known, ""].includes(value.trim());
  return (
    <label class="field">
      {renames ? t.people.renames(known) : t.lobby.name}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={known ?? t.lobby.guest}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** Asks for a name, starting from the one that this browser remembers, and remembers the answer. */
export function NameForm({
  action,
  onName,
  busy,
}: {
  busy?: Requester["busy"];
  action: string;
  onName: (name: string) => void;
}): JSX.Element {
  const [name, setName] = useState(savedName);
  const type = (typed: string): void => {
    setName(typed);
    // A first line of chat is said under it.
    if (!savedIdentity()) saveName(typed.trim());
  };
  const submit = (): void => {
    saveName(name.trim());
    onName(name.trim() || t.lobby.guest);
  };
  return (
    <form class="row name-form" onSubmit={onSubmit(submit)}>
      <NameField value={name} onChange={type} />
      <button type="submit" class="primary" {...busy}>
        {action}
      </button>
    </form>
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
