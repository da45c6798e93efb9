// Small parts that the pages of clubs share.
import type { ComponentChildren, JSX } from "preact";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { onSubmit } from "../../ui/fields.tsx";
import { Notice, Page, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import "./clubs.css";

/** A page whose first answer has not come. */
export function Waiting({ error }: { error?: string }): JSX.Element {
  return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
}

interface FormDialogProps {
  readonly title: string;
  readonly action?: string;
  /** A refusal keeps the dialog open, with what was typed. */
  readonly send: () => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function FormDialog({
  title,
  action = clubs.save,
  send,
  onClose,
  children,
}: FormDialogProps): JSX.Element {
  const { run, busy, problem } = useRequest();
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(() => send().then(onClose)))}>
        {children}
        <Problem text={problem} />
        <div class="row end">
          <button type="button" onClick={onClose}>
            {clubs.cancel}
          </button>
          <button type="submit" class="primary" {...busy}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export const dayOf = (iso: string): string =>
  new Date(iso).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
