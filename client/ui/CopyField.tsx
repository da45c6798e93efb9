import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";

export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    field.current?.select();
    // Browsers withhold the clipboard on plain http, which is how a home network is reached.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    setCopied(value);
  };
  return (
    <div class="row copy-field">
      <label class="field grow">
        {label}
        <input
          ref={field}
          type="text"
          readOnly
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" onClick={() => void copy().catch(() => setCopied(undefined))}>
        {copied === value ? t.room.copied : t.room.copy}
      </button>
    </div>
  );
}
