import type { JSX } from "preact";

export interface TextInput {
  readonly label: string;
  readonly longest: number;
  readonly optional?: boolean;
}

interface TextFieldProps extends TextInput {
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function TextField({ label, longest, optional, value, onChange }: TextFieldProps): JSX.Element {
  return (
    <label class="field grow">
      {label}
      <input
        type="text"
        required={!optional}
        maxLength={longest}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
