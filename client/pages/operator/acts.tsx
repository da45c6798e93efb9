// The buttons by which an operator acts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { onSubmit } from "../../ui/fields.tsx";
import { Problem } from "../../ui/Page.tsx";
import { TextField, type TextInput } from "../../ui/TextField.tsx";
import { useRequest } from "../../ui/use-request.ts";

/** For an act that is easily undone. */
export function ActButton({ label, act }: { label: string; act: () => Promise<unknown> }): JSX.Element {
  const { run, busy, problem } = useRequest();
  return (
    <>
      <button type="button" class="small" {...busy} onClick={() => run(act)}>
        {label}
      </button>
      <Problem text={problem} />
    </>
  );
}

interface AskingProps {
  readonly label: string;
  /** For a screen reader, where many buttons have one label. */
  readonly spoken?: string;
  readonly title: string;
  /** What the act will do. */
  readonly hint?: string;
  readonly danger?: boolean;
  readonly field?: TextInput & { readonly initial?: string };
  readonly act: (text: string) => Promise<unknown>;
}

/** Asks first, and perhaps for a text. Beside others that come and go it needs a key, or its open dialog could become theirs. */
export function AskingButton(props: AskingProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`small ${props.danger ? "danger" : ""}`}
        aria-label={props.spoken}
        onClick={() => setOpen(true)}
      >
        {props.label}
      </button>
      {isOpen && <Question {...props} close={() => setOpen(false)} />}
    </>
  );
}

function Question({
  label,
  title,
  hint,
  danger,
  field,
  act,
  close,
}: AskingProps & { close: () => void }): JSX.Element {
  const [text, setText] = useState(field?.initial ?? "");
  const { run, busy, problem } = useRequest();
  return (
    <Dialog title={title} onClose={close}>
      <form class="stack" onSubmit={onSubmit(() => run(() => act(text.trim()).then(close)))}>
        {hint && <p>{hint}</p>}
        {field && <TextField {...field} value={text} onChange={setText} />}
        <Problem text={problem} />
        <div class="row end">
          <button type="button" onClick={close}>
            {t.account.cancel}
          </button>
          <button type="submit" class={danger ? "danger" : "primary"} {...busy}>
            {label}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
