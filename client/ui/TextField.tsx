import type { JSX } from "preact";

export interface TextInput {
  readonly label: string;
  readonly longest: number;
  readonly optional?: boolean;
}

/** Its text is kept by its parent, or read from its form by `name`. */
type TextFieldProps = TextInput &
  (
    | { readonly value: string; readonly onChange: (text: string) => void; readonly name?: undefined }
    | { readonly name: string; readonly value?: undefined; readonly onChange?: undefined }
  );

export function TextField({ label, longest, optional, name, value, onChange }: TextFieldProps): JSX.Element {
  return (
    <label class="field grow">
      {label}
      <input
        type="text"
        name={name}
        autocomplete="off"
        required={!optional}
        pattern={optional ? undefined : ".*\\S.*"}
        maxLength={longest}
        value={value}
        onInput={({ currentTarget }) => onChange?.(currentTarget.value)}
      />
    </label>
  );
}
