// The buttons and forms by which someone acts on an event.

import { type ComponentChildren, createContext, type JSX, type TargetedSubmitEvent } from "preact";
import { useContext, useRef } from "preact/hooks";
import { MAX_DESK_TEXT_LENGTH } from "../../../shared/protocol/constants.ts";
import type { ActRequest } from "../../../shared/protocol/desk.ts";
import { request } from "../../net/api.ts";
import { sendAct } from "../../net/event-acts.ts";
import { eventToken, savedEvent } from "../../storage/saved.ts";
import { Problem } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { type Requester, useRequest } from "../../ui/use-request.ts";

/** An act of the desk, or one of the two requests that have routes of their own. */
export type EventAction =
  | ActRequest["act"]
  | { readonly type: "withdraw"; readonly number: number }
  | { readonly type: "rounds"; readonly round: number };

export const NO_EVENT = { id: "", reload: (): void => {} };
/** The event that is acted on, and how to show what came of it. */
export const ActingOn = createContext(NO_EVENT);

function send(id: string, action: EventAction): Promise<unknown> {
  if (action.type !== "withdraw" && action.type !== "rounds") return sendAct(id, action);
  const { type, ...body } = action;
  return request(`/events/${id}/${type}`, { token: eventToken(savedEvent(id)), ...body });
}

let lastSent: Promise<unknown> = Promise.resolve();

/** A page's acts reach the server in the order of their presses, whichever controls they came from. */
function sendInTurn(id: string, actions: readonly EventAction[]): Promise<void> {
  const sent = lastSent.then(async () => {
    for (const action of actions) await send(id, action);
  });
  lastSent = sent.catch(() => {});
  return sent;
}

interface Acting extends Pick<Requester, "busy" | "problem"> {
  /** Several are sent one after another. `done` comes only if all were taken. */
  act(actions: EventAction | readonly EventAction[], done?: () => void): void;
}

export function useAct(): Acting {
  const { id, reload } = useContext(ActingOn);
  const { run, busy, problem } = useRequest();
  return {
    busy,
    problem,
    act: (actions, done) =>
      run(() => sendInTurn(id, [actions].flat()).then(done).finally(reload), JSON.stringify(actions)),
  };
}

interface ActButtonProps {
  readonly action: EventAction | readonly EventAction[];
  readonly class?: string;
  readonly disabled?: boolean;
  /** Asked first. */
  readonly question?: string;
  readonly onDone?: () => void;
  readonly children: ComponentChildren;
}

/** A refusal is shown beside it. */
export function ActButton({ action, question, onDone, children, ...looks }: ActButtonProps): JSX.Element {
  const { act, busy, problem } = useAct();
  const press = (): void => {
    if (!busy["aria-busy"] && (!question || confirm(question))) act(action, onDone);
  };
  return (
    <>
      <button type="button" {...looks} {...busy} onClick={press}>
        {children}
      </button>
      <Problem text={problem} />
    </>
  );
}

interface ActFormProps {
  readonly action: (fields: FormData) => EventAction;
  readonly submit: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly onDone?: () => void;
  /** Beside the form's own button. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What was typed stays until the server has taken it. */
export function ActForm({
  action,
  submit,
  class: layout = "stack",
  disabled,
  onDone,
  buttons,
  children,
}: ActFormProps): JSX.Element {
  const { act, busy, problem } = useAct();
  // A quick answer empties the form, and a second press would then send it empty.
  const isEdited = useRef(false);
  const submitted = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    const form = event.currentTarget;
    event.preventDefault();
    if (busy["aria-busy"] && !isEdited.current) return;
    isEdited.current = false;
    act(action(new FormData(form)), () => {
      if (!isEdited.current) form.reset();
      onDone?.();
    });
  };
  return (
    <form
      class={`act-form ${layout}`}
      onSubmit={submitted}
      onInput={() => {
        isEdited.current = true;
      }}
    >
      {children}
      <div class="row end">
        {buttons}
        <button type="submit" class="primary" disabled={disabled} {...busy}>
          {submit}
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}

/** A form's one line of text, which `textOf` reads. */
export function ActText({
  label,
  required,
  maxLength = MAX_DESK_TEXT_LENGTH,
}: {
  label: string;
  required?: boolean;
  maxLength?: number;
}): JSX.Element {
  return <TextField name="text" label={label} longest={maxLength} optional={!required} />;
}

export const textOf = (fields: FormData): string => String(fields.get("text")).trim();
