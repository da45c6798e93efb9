import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";

interface CopyFieldProps {
  readonly label: string;
  readonly value: string;
  /** For a text that must be read whole, however narrow the screen. */
  readonly wraps?: boolean;
}

export function CopyField({ label, value, wraps }: CopyFieldProps): JSX.Element {
  const holder = useRef<HTMLLabelElement>(null);
  const [copied, setCopied] = useState<string>();
  const select = (): void => holder.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
  const copy = async (): Promise<void> => {
    select();
    // Browsers withhold the clipboard on plain http, which is how a home network is reached.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    setCopied(value);
  };
  const field = { readOnly: true, value, onFocus: select };
  return (
    <div class="row copy-field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two */}
      <label ref={holder} class="field grow">
        {label}
        {wraps ? <textarea rows={2} {...field} /> : <input type="text" {...field} />}
      </label>
      <button type="button" onClick={() => void copy().catch(() => setCopied(undefined))}>
        {copied === value ? t.room.copied : t.room.copy}
      </button>
    </div>
  );
}
