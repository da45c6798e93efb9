import { t } from "../../i18n/index.ts";

/** The bots that fill a tournament's field have names of the runner's making. */
export function programName(name: string): string {
  const filler = /^padding(?: (\d+))?$/.exec(name);
  return filler ? t.tournament.filler(Number(filler[1] ?? 1)) : name;
}
