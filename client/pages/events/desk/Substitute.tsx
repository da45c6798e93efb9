import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../../shared/base/lists.ts";
import { seatedElsewhere } from "../../../../shared/contest/lineup.ts";
import { PLAYERS, type Player, seatOf } from "../../../../shared/game/match.ts";
import type { EventReport, EventTable } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { sentences } from "../../../ui/format.ts";
import { ActForm } from "../acts.tsx";
import { entrantName, holderName, isIn, latestTables } from "../event-view.ts";

const BOT = "bot";

interface SubstituteProps {
  readonly event: EventReport;
  readonly place: { readonly round: number; readonly table: number };
  readonly table: EventTable;
  /** By player. */
  readonly away?: readonly boolean[];
  readonly present?: ReadonlySet<number>;
  readonly onDone: () => void;
}

/** Those who have had no other seat in this round, and have what this table needs. */
function freeFor(event: EventReport, own: EventTable, player: Player): number[] {
  const round = latestTables(event).map(({ table }) => table);
  const taken = seatedElsewhere(round, own, player);
  return event.people.flatMap((person, number) =>
    isIn(person) &&
    (own.real || !person.addedByHost) &&
    !taken.includes(number) &&
    number !== own.lineup[player]
      ? number
      : [],
  );
}

export function Substitute({ event, place, table, away, present, onDone }: SubstituteProps): JSX.Element {
  // Most likely it is for someone who is away, or else for a bot's seat.
  const [player, setPlayer] = useState(
    () => PLAYERS.find((one) => away?.[one]) ?? PLAYERS.find((one) => table.lineup[one] === null) ?? 0,
  );
  const words = desk.substitute;
  const isAway = (number: number): boolean =>
    present?.has(number) === false && !event.people[number]?.addedByHost;
  const isUnchecked = (number: number): boolean => {
    const { checkedIn, reserve } = at(event.people, number);
    return event.checkIn === true && !checkedIn && !reserve;
  };
  const isReady = (number: number): boolean =>
    present !== undefined && !isAway(number) && !isUnchecked(number);
  const free = freeFor(event, table, player).sort((a, b) => Number(isReady(b)) - Number(isReady(a)));
  const [picked, setPicked] = useState<string>();
  const takesBot = !table.real && table.lineup[player] !== null;
  const labelOf = (...parts: readonly (string | false | undefined)[]): string =>
    parts.filter(Boolean).join(" · ");
  return (
    <ActForm
      submit={words.action}
      disabled={free.length === 0 && !takesBot}
      onDone={onDone}
      action={(fields) => {
        const chosen = fields.get("number");
        return { type: "substitute", ...place, player, number: chosen === BOT ? null : Number(chosen) };
      }}
    >
      <h3>{words.action}</h3>
      <label class="field">
        {words.seat}
        <select
          value={player}
          onChange={({ currentTarget }) => setPlayer(at(PLAYERS, Number(currentTarget.value)))}
        >
          {PLAYERS.map((one) => (
            <option key={one} value={one}>
              {labelOf(
                t.winds[seatOf(one, 1)],
                holderName(event, table.lineup[one] ?? null, one),
                away?.[one] && t.room.away,
              )}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        {words.newcomer}
        <select
          name="number"
          required
          value={picked ?? free.find(isReady) ?? ""}
          onChange={({ currentTarget }) => setPicked(currentTarget.value)}
        >
          <option value="">{desk.penalty.choose}</option>
          {free.map((number) => (
            <option key={number} value={number}>
              {labelOf(
                entrantName(event, number),
                event.people[number]?.reserve && night.marks.reserve,
                isAway(number) && desk.people.notHere,
                isUnchecked(number) && night.marks.notCheckedIn,
              )}
            </option>
          ))}
          {takesBot && (
            <option key={BOT} value={BOT}>
              {desk.bot}
            </option>
          )}
        </select>
      </label>
      <p class="hint">
        {sentences(
          free.length === 0 && words.nobody,
          table.real ? words.realHint : words.hint,
          event.settings.rated && !table.real && words.ratedHint,
        )}
      </p>
    </ActForm>
  );
}
