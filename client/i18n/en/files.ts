import { count } from "../../../shared/base/wording.ts";
import { describeHolding, type FormatTally, totalOf } from "../../../shared/formats/contents.ts";
import type { FileSummary } from "../../../shared/formats/file-set.ts";

const holdings = (held: readonly FormatTally[]): string => held.map(describeHolding).join("; ");

export const files = {
  title: "Open a game",
  lead: "Review, replay or audit your games, from here or from another platform.",
  drop: "Drop a file here, or several, or choose them. They never leave your browser.",
  taken:
    "Records of Xipai and tziakcha (雀渣), and the competition's logs, can be reviewed, replayed and audited. Records of Tenhou and Mahjong Soul, and lists of walls, can be audited.",
  chooseAgain:
    "Files stay only in the tab that opened them, until it is reloaded or left. Choose them again to go on.",
  found: "What was found",
  holdings,
  folded: (summaries: readonly FileSummary[]) =>
    `${count(summaries.length, "file")}: ${holdings(totalOf(summaries))}`,
  more: (problems: number) => `…and ${problems} more.`,
  notChecked:
    "The Xipai records in this file were not checked, and may have been changed. To check one, open it from a file of its own.",
  notCheckedBadge: "Not checked",
  notCheckedHand: (hand: string) => `${hand} (not checked)`,
  review: "Review",
  replay: (hands: number) => `Replay ${count(hands, "hand")}`,
  audit: "Audit walls and luck",
  audited: "Audit",
  back: "Files",
  firstOnly: (hands: number) => `Only the first ${hands} hands are opened here. The audit reads them all.`,
  inGame: (game: number, hand: string) => `Game ${game} · ${hand}`,
};
