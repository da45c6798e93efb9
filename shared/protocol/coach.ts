import { countWhere } from "../base/lists.ts";
import type { TableView } from "./table-view.ts";

/** As the host has set it. Failing that, only for one person among bots, with hints on, unrated, outside an event. */
export function coachAllowed({ settings, players, event }: TableView): boolean {
  const people = countWhere(players, ({ name, bot }) => name !== undefined && bot === undefined);
  return settings.coach ?? (settings.hints && people === 1 && !event && !settings.rated);
}
