import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../../shared/base/lists.ts";
import { type Chair, SEATING_METHODS, type SeatingMethod } from "../../../../shared/contest/seating.ts";
import { PLAYERS, seatOf } from "../../../../shared/game/match.ts";
import type { SeatingPreview } from "../../../../shared/protocol/desk.ts";
import type { EventReport } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Choice, Toggle } from "../../../ui/fields.tsx";
import { nameOf } from "../../../ui/format.ts";
import { Card, Problem } from "../../../ui/Page.tsx";
import { ActButton, useAct } from "../acts.tsx";
import { holderName } from "../event-view.ts";
import { isToBeSeated, StartRound } from "../StartRound.tsx";

interface SeatingProps {
  readonly event: EventReport;
  readonly seating?: SeatingPreview;
  readonly present?: ReadonlySet<number>;
}

/** The round to come. It can be started as it is, or drawn and changed first. */
export function Seating({ event, seating, present }: SeatingProps): JSX.Element {
  const round = event.played.length + 1;
  const preview = seating?.round === round ? seating : undefined;
  const { act, problem } = useAct();
  const [chosen, setChosen] = useState<SeatingMethod>("swiss");
  const method = preview?.method ?? chosen;
  const words = desk.seating;
  const due = [...event.people.entries()].filter(([, person]) => isToBeSeated(event, person));
  const missing = due.filter(([number, { addedByHost }]) => present && !present.has(number) && !addedByHost);
  return (
    <Card title={words.title(round)}>
      <div class="columns">
        <div class="stack">
          <Choice
            label={words.method}
            options={SEATING_METHODS}
            describe={(name) => words.methods[name]}
            hint={words.hints[method]}
            value={method}
            onChange={(method) => (due.length > 0 ? act({ type: "draw", round, method }) : setChosen(method))}
          />
          <Problem text={problem} />
        </div>
        <div class="stack">
          <ActButton disabled={due.length === 0} action={{ type: "draw", round, method }}>
            {preview ? words.redraw : words.draw}
          </ActButton>
          <StartRound event={event} drawn={preview} />
          {missing.length > 0 && !preview && (
            <p class="hint">{words.notHere(missing.map(([, person]) => nameOf(person)))}</p>
          )}
        </div>
      </div>
      {preview && <Preview event={event} seating={preview} present={present} />}
    </Card>
  );
}

function Preview({
  event,
  seating: { round, tables },
  present,
}: SeatingProps & { seating: SeatingPreview }): JSX.Element {
  const { act, problem } = useAct();
  const [first, setFirst] = useState<Chair>();
  const words = desk.seating;
  const holderOf = ({ table, player }: Chair): number | null => tables[table - 1]?.lineup[player] ?? null;
  const isFirst = ({ table, player }: Chair): boolean => first?.table === table && first.player === player;
  const press = (chair: Chair, clicks: number): void => {
    // A double-click on the second chair begins no other swap.
    setFirst(first || clicks > 1 ? undefined : chair);
    if (first && !isFirst(chair)) act({ type: "swap", round, chairs: [first, chair] });
  };
  const hasNoDevice = (number: number | null): boolean => event.people[number ?? -1]?.addedByHost === true;
  const noteOn = (number: number | null): string | false | undefined => {
    if (number === null) return t.bot;
    return hasNoDevice(number)
      ? night.marks.noDevice
      : present && !present.has(number) && desk.people.notHere;
  };
  return (
    <>
      <div class="swap-hint">
        <p role="status" class={first ? "banner" : "hint"}>
          {first ? words.swapWith(holderName(event, holderOf(first), first.player)) : words.swapHint}
        </p>
        <Problem text={problem} />
      </div>
      <div class="desk-tables">
        {tables.map(({ lineup, real = false, repeats }, index) => {
          const table = index + 1;
          return (
            <section key={table} aria-label={t.events.table(table)}>
              <h3>
                {t.events.table(table)} {round > 1 && <span class="hint">{words.repeats(repeats)}</span>}
              </h3>
              {PLAYERS.map((player) => (
                <button
                  key={player}
                  type="button"
                  class="seat"
                  aria-pressed={isFirst({ table, player })}
                  onClick={({ detail }) => press({ table, player }, detail)}
                >
                  <Avatar seat={seatOf(player, 1)} />
                  <bdi>{holderName(event, holderOf({ table, player }), player)}</bdi>
                  <small class="hint">{noteOn(holderOf({ table, player }))}</small>
                </button>
              ))}
              {!event.settings.duplicate && (
                <Toggle
                  label={words.real}
                  value={real}
                  onChange={(real) => act({ type: "real-table", round, table, real })}
                />
              )}
              {real && lineup.includes(null) && <p class="caution">{words.needsFour}</p>}
              {!real && lineup.some(hasNoDevice) && <p class="caution">{words.needsReal}</p>}
            </section>
          );
        })}
      </div>
      {round > 1 && tables.length > 1 && (
        <p class="hint">
          {t.settings.named(desk.tables.all, words.repeats(sum(tables.map(({ repeats }) => repeats))))}
        </p>
      )}
    </>
  );
}
