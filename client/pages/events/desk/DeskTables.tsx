import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../../shared/base/lists.ts";
import { PLAYERS, seatOf } from "../../../../shared/game/match.ts";
import type { DeskView, TableGlance } from "../../../../shared/protocol/desk.ts";
import type { EventReport, EventTable } from "../../../../shared/protocol/events.ts";
import { desk } from "../../../i18n/desk.ts";
import { t } from "../../../i18n/index.ts";
import { night } from "../../../i18n/night.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { CloseRow, Dialog } from "../../../ui/Dialog.tsx";
import { Card } from "../../../ui/Page.tsx";
import { Points } from "../../../ui/Standings.tsx";
import { ActButton } from "../acts.tsx";
import { callsToAnswer, entrantName, holderName, tableMarks } from "../event-view.ts";
import { Fold } from "../Fold.tsx";
import { AddTime, LastHand, lastHandsCalled, Pause } from "./clock-controls.tsx";
import { RealScores } from "./RealScores.tsx";
import { Substitute } from "./Substitute.tsx";

interface TablesProps {
  readonly event: EventReport;
  readonly glances?: DeskView["tables"];
  readonly present?: ReadonlySet<number>;
}

/** The latest round's tables, and under them the real tables of earlier rounds, whose scores can still be corrected. */
export function DeskTables({ event, glances, present }: TablesProps): JSX.Element {
  const cardsOf = (round: number, shows: (table: EventTable) => boolean): JSX.Element[] =>
    at(event.played, round - 1).tables.flatMap((table, index) => {
      const asked = glances?.find((one) => one.table === index + 1);
      const place = { round, table: index + 1 };
      return shows(table) ? (
        <TableCard key={index} event={event} place={place} table={table} asked={asked} present={present} />
      ) : (
        []
      );
    });
  const latest = event.played.length;
  return (
    <>
      {latest > 0 && (
        <Card
          title={t.events.round(latest)}
          actions={event.status === "playing" && <AllTables event={event} />}
        >
          {event.status === "playing" && event.settings.duplicate && (
            <p class="hint">{t.events.sealedScores}</p>
          )}
          <div class="desk-tables">{cardsOf(latest, () => true)}</div>
        </Card>
      )}
      {event.played
        .slice(0, -1)
        .map(
          ({ tables }, index) =>
            tables.some(({ real }) => real) && (
              <Fold key={index} title={`${t.events.round(index + 1)} · ${night.marks.real}`}>
                <div class="desk-tables">{cardsOf(index + 1, ({ real }) => real === true)}</div>
              </Fold>
            ),
        )
        .reverse()}
    </>
  );
}

function AllTables({ event }: { event: EventReport }): JSX.Element {
  const [open, setOpen] = useState(false);
  const round = event.played.length;
  const playing = at(event.played, round - 1).tables.filter(({ finished }) => !finished);
  const paused = playing.filter(({ pausedAt }) => pausedAt).length;
  const close = (): void => setOpen(false);
  const words = desk.tables;
  return (
    <div class="row act-row">
      <ActButton action={{ type: "pause", round, paused: paused < playing.length }}>
        {paused < playing.length ? words.pauseAll : words.resumeAll}
      </ActButton>
      {paused > 0 && paused < playing.length && (
        <ActButton action={{ type: "pause", round, paused: false }}>{words.resumeAll}</ActButton>
      )}
      {(event.minutes || lastHandsCalled(event, { round }).length > 0) && (
        <button
          type="button"
          aria-haspopup="dialog"
          aria-label={desk.moreFor(words.all)}
          onClick={() => setOpen(true)}
        >
          {desk.more}
        </button>
      )}
      {open && (
        <Dialog menu title={words.all} onClose={close}>
          <AddTime event={event} tables={{ round }} onDone={close} />
          <LastHand event={event} tables={{ round }} onDone={close} />
          <CloseRow onClose={close} />
        </Dialog>
      )}
    </div>
  );
}

interface TableCardProps extends Omit<TablesProps, "glances"> {
  readonly place: { readonly round: number; readonly table: number };
  readonly table: EventTable;
  /** What its room said, once it has been asked. */
  readonly asked?: { readonly glance?: TableGlance };
}

function progressOf({ event, table, asked }: TableCardProps): string[] {
  const { hands } = event.settings;
  const words = desk.tables;
  if (table.real) return [];
  if (table.finished || !asked) return [t.game.progress(table.handsPlayed, hands)];
  if (!asked.glance) return [words.noAnswer];
  const { handNumber, handInPlay, paused } = asked.glance;
  const hand = handNumber === 0 ? words.notDealt : (handInPlay ? t.handOf : words.between)(handNumber, hands);
  return paused === "restart" || paused === "storage" ? [hand, words.halted[paused]] : [hand];
}

function TableCard(props: TableCardProps): JSX.Element {
  const { event, place, table, asked, present } = props;
  const [dialog, setDialog] = useState<"more" | "scores">();
  const title = t.events.table(place.table);
  const close = (): void => setDialog(undefined);
  const glance = table.finished ? undefined : asked?.glance;
  const isCalling = callsToAnswer(event).some(
    (call) => call.round === place.round && call.table === place.table,
  );
  const due = (!table.real && table.substitutesDue) || [];
  return (
    <section
      aria-label={title}
      class={`${isCalling ? "calling" : ""} ${table.pausedAt && !table.finished ? "halted" : ""}`}
    >
      <h3>
        {title} <span class="hint">{[...progressOf(props), ...tableMarks(table)].join(" · ")}</span>
      </h3>
      {PLAYERS.map((player) => (
        <div key={player} class="seat">
          <Avatar seat={seatOf(player, 1)} />
          <bdi>{holderName(event, table.lineup[player] ?? null, player)}</bdi>
          {table.lineup[player] === null && <small class="hint">{t.bot}</small>}
          {glance?.away[player] && <span class="badge suspect">{t.room.away}</span>}
          {(!table.real || table.finished) && <Points value={at(table.scores, player)} />}
        </div>
      ))}
      {due.map(({ player, number }) => (
        <div key={player} class="caution act-row">
          <span>
            <Avatar seat={seatOf(player, 1)} />{" "}
            {desk.substitute.due(number === null ? desk.bot : entrantName(event, number))}
          </span>
          <ActButton
            class="small"
            action={{ type: "substitute", ...place, player, number: table.lineup[player] ?? null }}
          >
            {desk.substitute.callOff}
          </ActButton>
        </div>
      ))}
      <div class="row act-row">
        {table.real && (
          <button
            type="button"
            class={table.finished ? "small" : "small primary"}
            aria-haspopup="dialog"
            onClick={() => setDialog("scores")}
          >
            {table.finished ? desk.result.correct : desk.result.enter}
          </button>
        )}
        {!table.finished && (
          <>
            {(!table.real || event.minutes) && <Pause table={table} place={place} />}
            <button
              type="button"
              class="small"
              aria-haspopup="dialog"
              aria-label={desk.moreFor(title)}
              onClick={() => setDialog("more")}
            >
              {desk.more}
            </button>
          </>
        )}
      </div>
      {dialog === "scores" && <RealScores event={event} place={place} table={table} onClose={close} />}
      {dialog === "more" && !table.finished && (
        <Dialog menu title={title} onClose={close}>
          <AddTime event={event} tables={place} onDone={close} />
          <LastHand event={event} tables={place} betweenHands={glance && !glance.handInPlay} onDone={close} />
          <Substitute
            event={event}
            place={place}
            table={table}
            away={glance?.away}
            present={present}
            onDone={close}
          />
          <CloseRow onClose={close} />
        </Dialog>
      )}
    </section>
  );
}
