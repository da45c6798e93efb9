// The standings of a season or of an event, in the one shape that a page, a projector and paper all show.
import { at } from "../../../shared/base/lists.ts";
import type { NightResult } from "../../../shared/contest/season.ts";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { nameOf, pointsText } from "../../ui/format.ts";

export interface SheetCell {
  readonly text: string;
  readonly dropped?: boolean;
}

export interface SheetRow {
  /** Absent until there is a result. */
  readonly place?: number;
  readonly name: string;
  readonly note?: string;
  readonly points: number;
  readonly score: number;
  /** By column. */
  readonly cells: readonly SheetCell[];
}

export interface Sheet {
  readonly title: string;
  readonly lead: string;
  /** One for each night or round that has begun. */
  readonly columns: readonly { readonly label: string; readonly title?: string }[];
  readonly rows: readonly SheetRow[];
  /** What the marks in its columns mean. */
  readonly notes: readonly string[];
}

const words = clubs.sheet;
const NO_PART = { text: "–" };

function nightCell(night: NightResult | null): SheetCell {
  if (!night) return NO_PART;
  const { points, absent, dropped } = night;
  return { text: absent && points === 0 ? words.absent : pointsText(points), dropped };
}

export function seasonSheet({ title, club, best, nights, standings }: SeasonReport): Sheet {
  const begun = nights.filter(({ status }) => status !== "coming");
  const rows = standings.map((row) => ({
    ...row,
    name: nameOf(row),
    cells: row.nights.slice(0, begun.length).map(nightCell),
  }));
  return {
    title,
    lead: `${club.name} · ${clubs.seasons.rule(best)}`,
    columns: begun.map(({ title, status }, index) => ({
      label: `${clubs.nights.short(index + 1)}${status === "playing" ? "*" : ""}`,
      title,
    })),
    rows,
    notes: [
      ...(rows.some(({ cells }) => cells.some(({ dropped }) => dropped)) ? [words.droppedNote] : []),
      ...(begun.some(({ status }) => status === "playing") ? [words.inPlayNote] : []),
    ],
  };
}

export function eventSheet({ title, rounds, people, played, standings, status }: EventReport): Sheet {
  const hasResults = played.some(({ tables }) =>
    tables.some(({ payments, real, finished }) => payments.length > 0 || (real && finished)),
  );
  const isInPlay = (round: number): boolean => status === "playing" && round === played.length;
  const stages = {
    waiting: played.length > 0 ? words.afterRound(played.length, rounds) : words.notBegun,
    playing: words.roundOf(played.length, rounds),
    finished: words.final,
  };
  return {
    title,
    lead: stages[status],
    columns: played.map((_, index) => ({
      label: `${t.events.roundShort(index + 1)}${isInPlay(index + 1) ? "*" : ""}`,
    })),
    rows: standings.map(({ number, place, points, score, rounds, absentRounds, penalty }) => {
      const person = at(people, number);
      const notes = [
        person.withdrawn && t.events.withdrawn,
        penalty && words.penalty(penalty.points, penalty.score),
      ];
      return {
        place: hasResults ? place : undefined,
        name: nameOf(person),
        note: notes.filter(Boolean).join(" · "),
        points,
        score,
        cells: rounds.map((earned, index) => {
          if (absentRounds?.includes(index + 1)) return { text: words.absent };
          return earned === null ? NO_PART : { text: pointsText(earned) };
        }),
      };
    }),
    notes: status === "playing" ? [words.inPlayNote] : [],
  };
}

/** With only some of its columns, as `slice` takes them. */
export const withColumns = (sheet: Sheet, start: number, end?: number): Sheet => ({
  ...sheet,
  columns: sheet.columns.slice(start, end),
  rows: sheet.rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) })),
});
