// What a file was found to hold.
import { count } from "../base/wording.ts";
import type { FileFormat } from "./format.ts";

export interface FormatTally {
  readonly format: FileFormat;
  /** Hands that can be played, walls with no such play, and hands that can be used for nothing. */
  hands: number;
  walls: number;
  unusable: number;
}
export type Counted = Exclude<keyof FormatTally, "format">;

/** One for each format in the file, since a file of JSON lines can mix them. */
export function tally(holdings: FormatTally[], format: FileFormat, what: Counted, amount = 1): void {
  const holding = holdings.find((held) => held.format === format);
  if (holding) holding[what] += amount;
  else holdings.push({ format, hands: 0, walls: 0, unusable: 0, [what]: amount });
}

export function totalOf(files: readonly { readonly holdings: readonly FormatTally[] }[]): FormatTally[] {
  const total: FormatTally[] = [];
  for (const holding of files.flatMap(({ holdings }) => holdings))
    for (const what of ["hands", "walls", "unusable"] as const)
      tally(total, holding.format, what, holding[what]);
  return total;
}

export const FORMAT_NAMES: Readonly<Record<FileFormat, string>> = {
  xipai: "Xipai record",
  tziakcha: "tziakcha record",
  botzone: "Botzone log",
  organisers: "competition text log",
  tenhou: "Tenhou log",
  "mahjong-soul": "Mahjong Soul record",
  walls: "list of walls",
};

/** Such as "tziakcha record, 15 hands, 1 that cannot be used". */
export function describeHolding({ format, hands, walls, unusable }: FormatTally): string {
  const parts = [
    hands > 0 && count(hands, "hand"),
    walls > 0 && count(walls, "wall"),
    unusable > 0 && `${hands + walls > 0 ? unusable : count(unusable, "hand")} that cannot be used`,
  ];
  return [FORMAT_NAMES[format], ...parts.filter(Boolean)].join(", ");
}
