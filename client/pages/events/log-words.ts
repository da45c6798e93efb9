import { at } from "../../../shared/base/lists.ts";
import { PLAYERS, seatOf } from "../../../shared/game/match.ts";
import { MAX_PAUSE_MINUTES } from "../../../shared/protocol/constants.ts";
import type { LogEntry, LoggedAct } from "../../../shared/protocol/desk.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { desk } from "../../i18n/desk.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { signed } from "../../ui/format.ts";
import { entrantName } from "./event-view.ts";

/** What its author did, to follow their name. An answer and a penalty taken back refer to earlier entries of `log`. */
export function describeAct(act: LoggedAct, event: EventReport, log: readonly LogEntry[]): string {
  const words = desk.log;
  const name = (number: number | null): string => (number === null ? desk.bot : entrantName(event, number));
  const subjectOf = (id: number): string => {
    const earlier = log.find((entry) => entry.id === id)?.act;
    return earlier?.type === "call" || earlier?.type === "penalty" ? name(earlier.number) : "";
  };
  switch (act.type) {
    case "add":
    case "remove":
    case "admit":
      return words[act.type](name(act.number));
    case "check-in":
      return words.checkIn(name(act.number), act.here);
    case "reserve":
      return words.reserve(name(act.number), act.reserve);
    case "cohost":
      return words.cohost(name(act.number), act.cohost);
    case "options": {
      const changes = (["checkIn", "admission"] as const).flatMap((option) =>
        act[option] === undefined ? [] : words.option(night.options[option], act[option]),
      );
      return changes.join(" · ") || words.noOption;
    }
    case "finish":
      return words.finish;
    case "start":
      return words.start(act.round);
    case "draw":
      return words.draw(act.round, desk.seating.methods[act.method]);
    case "swap": {
      const chairs = act.chairs.map(({ table, player }) => words.chair(table, t.winds[seatOf(player, 1)]));
      return words.swap(at(chairs, 0), at(chairs, 1));
    }
    case "real-table":
      return words.realTable(act.table, act.real);
    case "pause":
      return words.pause(act.paused, act.table);
    case "pause-expired":
      return words.pauseExpired(MAX_PAUSE_MINUTES);
    case "table-closed":
      return words.tableClosed(act.round, act.table);
    case "add-time":
      return words.addTime(act.minutes, act.table);
    case "last-hand":
      return words.lastHand(act.last, act.table);
    case "substitute":
      return act.number === act.replaces
        ? words.callOff(act.table, name(act.number))
        : words.substitute(act.table, name(act.number), name(act.replaces));
    case "result": {
      const lineup = event.played[act.round - 1]?.tables[act.table - 1]?.lineup ?? [];
      const scores = PLAYERS.map((player) =>
        [name(lineup[player] ?? null), signed(at(act.scores, player))]
          .concat(act.noShows?.includes(player) ? night.marks.absent : [])
          .join(" "),
      );
      return words.result(act.round, act.table, scores);
    }
    case "announce":
      return words.announce(act.text);
    case "call":
      return words.call(act.table);
    case "answer":
      return words.answer(subjectOf(act.call), act.text);
    case "penalty":
      return words.penalty(
        name(act.number),
        act.round,
        night.penalties.amount(act.points, act.score),
        act.reason,
      );
    case "take-back":
      return words.takeBack(subjectOf(act.penalty), act.reason);
  }
}
