// What the audit of a file says of its lines, in plain English.
import type { Omission } from "./file-audit.ts";

export const REPEATED = "It repeats an earlier wall.";

export function omissionSentence(why: Omission, count: number): string {
  const some = (thing: string): string => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
  return {
    skipped: `Skipped ${some("line")} with no wall`,
    "sorted-deal": `No verdict on ${some("wall")} whose first 53 tiles look like sorted hands`,
    partial: `Only luck is tested in ${some("hand")} whose wall the log does not hold whole`,
    "drawn-out": `Left out of the series: ${some("wall")} known only because nobody won sooner, which is no fair sample`,
    dice: `The dice are not tested in ${some("wall")} where they are not four numbers from 1 to 6`,
    "other-rules": `Luck is not tested in ${some("hand")} with a first-turn win, which Xipai cannot play`,
    "given-twice": `Counted once: ${some("hand")} given twice`,
    unplayable: `Luck is not tested in ${some("hand")} whose moves break the rules`,
  }[why];
}
