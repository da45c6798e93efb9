import { t } from "../i18n/index.ts";

function whyInvalid({ type, min, max, validity }: HTMLInputElement): string {
  const words = t.errors.form;
  if (type === "number" && min && max) return words.wholeNumber(min, max);
  return validity.valueMissing ? words.missing : words.invalid;
}

/** A browser refuses a form in its own language, which need not be the page's. */
export function wordFormMessages(): void {
  const on = (type: string, message: (input: HTMLInputElement) => string): void =>
    // These are caught on their way down: `invalid` does not bubble, and a field's own listener reads its validity.
    addEventListener(
      type,
      ({ target }) => target instanceof HTMLInputElement && target.setCustomValidity(message(target)),
      true,
    );
  on("invalid", whyInvalid);
  on("input", () => "");
  on("blur", () => "");
}
