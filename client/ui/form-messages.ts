import { t } from "../i18n/index.ts";

type Field = HTMLInputElement | HTMLSelectElement;

function whyInvalid(field: Field): string {
  const words = t.errors.form;
  if (field instanceof HTMLInputElement && field.type === "number" && field.min && field.max)
    return (field.step === "0.5" ? words.wholeOrHalf : words.wholeNumber)(field.min, field.max);
  return field.validity.valueMissing ? words.missing : words.invalid;
}

/** A browser refuses a form in its own language, which need not be the page's. */
export function wordFormMessages(): void {
  const on = (type: string, message: (field: Field) => string): void =>
    // These are caught on their way down: `invalid` does not bubble, and a field's own listener reads its validity.
    addEventListener(
      type,
      ({ target }) =>
        (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) &&
        target.setCustomValidity(message(target)),
      true,
    );
  on("invalid", whyInvalid);
  on("input", () => "");
  on("blur", () => "");
}
