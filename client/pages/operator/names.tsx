// Names in the operator's lists, each with a way to change it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ERASED_NAME, MAX_NAME_LENGTH } from "../../../shared/protocol/constants.ts";
import type { NamedPerson, Outcome } from "../../../shared/protocol/operator.ts";
import { t } from "../../i18n/index.ts";
import { operator } from "../../i18n/operator.ts";
import { request } from "../../net/api.ts";
import { onSubmit } from "../../ui/fields.tsx";
import { isBotName, nameOf, tagOf } from "../../ui/format.ts";
import { Card, Problem } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { AskingButton } from "./acts.tsx";

const words = operator.names;

const newNameField = (): { label: string; longest: number; initial: string } => ({
  label: words.newName,
  longest: MAX_NAME_LENGTH,
  initial: words.suggestion(String(1000 + Math.floor(9000 * Math.random()))),
});

const replaceName = (from: string, to: string): Promise<Outcome> => request("/operator/names", { from, to });

/** Leads to their row in the list of people. */
export function PersonLink({ person }: { person: NamedPerson }): JSX.Element {
  const text = `${nameOf(person)} ${tagOf(person.id)}`;
  return person.name === ERASED_NAME ? (
    <span>{text}</span>
  ) : (
    <a href={`/operator/people?search=${person.id}`}>{text}</a>
  );
}

export function RenamePerson({ person, reload }: { person: NamedPerson; reload: () => void }): JSX.Element {
  return (
    <AskingButton
      label={words.rename}
      spoken={words.renameTitle(person.name)}
      title={words.renameTitle(person.name)}
      hint={words.personHint}
      field={newNameField()}
      act={(name) => request(`/operator/people/${person.id}/name`, { name }).then(reload)}
    />
  );
}

interface NamesProps {
  readonly names: readonly string[];
  /** Those among them who are known to be people. */
  readonly people?: readonly NamedPerson[];
  readonly reload: () => void;
}

export function Names({ names, people = [], reload }: NamesProps): JSX.Element {
  const others = [...new Set(names)].filter((name) => !people.some((person) => person.name === name));
  return (
    <ul class="operator-names">
      {people.map((person) => (
        <li key={person.id}>
          <PersonLink person={person} />
          {person.name !== ERASED_NAME && <RenamePerson person={person} reload={reload} />}
        </li>
      ))}
      {others.map((name) => (
        <li key={name}>
          <bdi>{nameOf({ name, bot: isBotName(name) ? name : undefined })}</bdi>
          {isBotName(name) && <span class="badge">{t.bot}</span>}
          {!isBotName(name) && name !== ERASED_NAME && (
            <AskingButton
              label={words.rename}
              spoken={words.renameTitle(name)}
              title={words.renameTitle(name)}
              hint={words.replaceHint}
              field={newNameField()}
              act={(to) => replaceName(name, to).then(reload)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** For a name that stands only in stored games, where no list shows it. */
export function GuestNameForm(): JSX.Element {
  const [field] = useState(newNameField);
  const [from, setFrom] = useState("");
  const [to, setTo] = useState(field.initial);
  const [outcome, setOutcome] = useState<Outcome>();
  const { run, busy, problem } = useRequest();
  const submit = (): Promise<void> => {
    setOutcome(undefined);
    return replaceName(from.trim(), to).then(setOutcome);
  };
  return (
    <Card title={words.title}>
      <p class="hint">{words.replaceHint}</p>
      <form class="row operator-search" onSubmit={onSubmit(() => run(submit))}>
        <TextField label={words.name} longest={100} value={from} onChange={setFrom} />
        <TextField {...field} value={to} onChange={setTo} />
        <button type="submit" {...busy}>
          {words.rename}
        </button>
      </form>
      <Problem text={problem} />
      {outcome && <p role="status">{outcome.changed ? words.replaced : words.notFound}</p>}
    </Card>
  );
}
