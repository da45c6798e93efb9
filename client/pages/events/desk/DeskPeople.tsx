import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at, countWhere } from "../../../../shared/base/lists.ts";
import { nameKey } from "../../../../shared/base/plain-text.ts";
import type { EventPerson, EventReport } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { CloseRow, Dialog } from "../../../ui/Dialog.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { nameOf } from "../../../ui/format.ts";
import { Card } from "../../../ui/Page.tsx";
import { ActButton } from "../acts.tsx";
import { isIn, tableOf } from "../event-view.ts";
import { PenaltyForm } from "./DeskPenalties.tsx";

type Filter = keyof typeof desk.people.filters;

interface Listed extends EventPerson {
  readonly number: number;
  /** Undefined where that cannot be known. */
  readonly here?: boolean;
}

const FILTERS: Record<Filter, (person: Listed) => boolean> = {
  all: () => true,
  pending: ({ pending, withdrawn }) => pending === true && !withdrawn,
  unchecked: (person) => isIn(person) && !person.reserve && !person.checkedIn,
  away: ({ here }) => here === false,
};

export function DeskPeople({
  event,
  present,
}: {
  event: EventReport;
  present?: ReadonlySet<number>;
}): JSX.Element {
  const [sought, setSought] = useState("");
  const [chosenFilter, setFilter] = useState<Filter>("all");
  const [opened, setOpened] = useState<number>();
  const words = desk.people;
  const all = event.people.map((person, number): Listed => {
    const isKnown = !person.withdrawn && !person.addedByHost && event.status !== "finished";
    return { ...person, number, here: isKnown ? present?.has(number) : undefined };
  });
  const filters = (["all", "pending", "unchecked", "away"] as const).filter(
    (name) => (name !== "pending" || event.admission) && (name !== "unchecked" || event.checkIn),
  );
  const filter = filters.includes(chosenFilter) ? chosenFilter : "all";
  // No button moves under a finger: newcomers go last, and whoever has matched stays until another filter is chosen.
  const matched = useMemo(() => new Set<number>(), [filter]);
  for (const { number } of all.filter(FILTERS[filter])) matched.add(number);
  const shown = [...matched]
    .map((number) => at(all, number))
    .filter(({ name }) => nameKey(name).includes(nameKey(sought)));
  const toAdmit = all.filter(FILTERS.pending);
  const toCheckIn = all.filter((person) => FILTERS.unchecked(person) && person.here);
  const summary = words.summary(
    countWhere(all, ({ here }) => here === true),
    countWhere(all, ({ here }) => here !== undefined),
  );
  const person = all[opened ?? -1];
  return (
    <Card title={desk.sections.people} actions={<span class="hint">{summary}</span>}>
      <label class="field">
        {words.find}
        <input type="search" value={sought} onInput={({ currentTarget }) => setSought(currentTarget.value)} />
      </label>
      <Choice
        label={words.show}
        options={filters}
        describe={(name) => words.filters[name]}
        value={filter}
        onChange={setFilter}
      />
      <div class="row act-row">
        {event.admission && (
          <ActButton
            class="small"
            disabled={toAdmit.length === 0}
            action={toAdmit.map(({ number }) => ({ type: "admit", number }))}
          >
            {words.admitAll(toAdmit.length)}
          </ActButton>
        )}
        {event.checkIn && (
          <ActButton
            class="small"
            disabled={toCheckIn.length === 0}
            action={toCheckIn.map(({ number }) => ({ type: "check-in", number }))}
          >
            {words.checkInPresent(toCheckIn.length)}
          </ActButton>
        )}
      </div>
      {shown.length === 0 && <p class="empty">{all.length === 0 ? t.events.nobody : words.none}</p>}
      <ul class="listing desk-people">
        {shown.map((person) => (
          <PersonRow
            key={person.number}
            event={event}
            person={person}
            onMore={() => setOpened(person.number)}
          />
        ))}
      </ul>
      {person && <PersonDialog event={event} person={person} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}

function marksOf(event: EventReport, person: Listed): string {
  const { marks } = night;
  const table = tableOf(event, person.number)?.number;
  if (person.withdrawn) return t.events.withdrawn;
  return [
    person.here !== undefined && (person.here ? desk.people.here : desk.people.notHere),
    person.addedByHost && marks.noDevice,
    person.pending && marks.pending,
    event.checkIn && person.checkedIn && desk.people.checkedIn,
    person.reserve && marks.reserve,
    person.cohost && marks.cohost,
    table && t.events.table(table),
  ]
    .filter(Boolean)
    .join(" · ");
}

function PersonRow({
  event,
  person,
  onMore,
}: {
  event: EventReport;
  person: Listed;
  onMore: () => void;
}): JSX.Element {
  const { number, withdrawn, pending, here } = person;
  const checksIn = event.checkIn && FILTERS.unchecked(person);
  return (
    <li class="act-row">
      <i class={`presence ${here ? "here" : ""}`} />
      <div>
        <bdi>{nameOf(person)}</bdi>
        <small>{marksOf(event, person)}</small>
      </div>
      {!withdrawn && (pending || checksIn) && (
        <ActButton class="small primary" action={{ type: pending ? "admit" : "check-in", number }}>
          {pending ? desk.people.admit : night.entry.checkIn}
        </ActButton>
      )}
      {!withdrawn && pending && (
        <ActButton class="small" action={{ type: "withdraw", number }}>
          {desk.people.refuse}
        </ActButton>
      )}
      {isIn(person) && (
        <button
          type="button"
          class="small"
          aria-haspopup="dialog"
          aria-label={desk.moreFor(nameOf(person))}
          onClick={onMore}
        >
          {desk.more}
        </button>
      )}
    </li>
  );
}

function PersonDialog({
  event,
  person,
  onClose,
}: {
  event: EventReport;
  person: Listed;
  onClose: () => void;
}): JSX.Element {
  const { number, checkedIn, reserve, cohost, addedByHost } = person;
  const words = desk.people;
  const namesCohosts = !event.you?.cohost && !addedByHost && number !== event.you?.number;
  return (
    <Dialog title={nameOf(person)} onClose={onClose}>
      <p class="hint">{marksOf(event, person)}</p>
      <div class="row act-row">
        {event.checkIn && (
          <ActButton action={{ type: "check-in", number, here: !checkedIn }}>
            {checkedIn ? night.entry.checkOut : night.entry.checkIn}
          </ActButton>
        )}
        <ActButton action={{ type: "reserve", number, reserve: !reserve }}>
          {reserve ? words.makePlayer : words.makeReserve}
        </ActButton>
        {namesCohosts && (
          <ActButton action={{ type: "cohost", number, cohost: !cohost }}>
            {cohost ? words.endCohost : words.makeCohost}
          </ActButton>
        )}
        {!(cohost && event.you?.cohost) && (
          <ActButton
            action={{ type: "withdraw", number }}
            question={t.events.confirmWithdraw(nameOf(person))}
            onDone={onClose}
          >
            {t.room.remove}
          </ActButton>
        )}
      </div>
      {namesCohosts && <p class="hint">{words.cohostHint}</p>}
      <details>
        <summary>{desk.penalty.give}</summary>
        <PenaltyForm event={event} to={number} onDone={onClose} />
      </details>
      <CloseRow onClose={onClose} />
    </Dialog>
  );
}
