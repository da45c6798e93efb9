// The keys of hands as people type them, of the green book, and of a rule book's examples.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ascending } from "../../shared/base/lists.ts";
import { handFromText } from "../../shared/scoring/hand-input.ts";
import { scoreHand } from "../../shared/scoring/score.ts";
import { checkRows, checkScore, differs } from "./checks.ts";

/** The key writes a hand in our notation, followed by the flags of `xipai score`. */
function handWithFlags(line) {
  const [text, ...flags] = line.split(" --");
  const options = flags.map((flag) => {
    const [name, value = true] = flag.split(" ");
    return [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      name === "flowers" ? Number(value) : value,
    ];
  });
  return handFromText(text, Object.fromEntries(options));
}

const inOrder = (hand) => ({ ...hand, concealed: hand.concealed.toSorted(ascending) });

function checkTyped({ input, sameAs, total }) {
  const hand = handFromText(input);
  return differs(inOrder(hand), inOrder(handWithFlags(sameAs))) ?? differs(scoreHand(hand)?.total, total);
}

const checkGreenBook = ({ hand, total }) =>
  differs(scoreHand(handFromText(hand, { scoring: "green-book" }))?.total, total);

const CHECKS = {
  "imports/typed-hands.jsonl": checkTyped,
  "imports/green-book.jsonl": checkGreenBook,
  "imports/rulebook-examples.jsonl": checkScore,
};

export const checkHands = (folder) =>
  Object.entries(CHECKS)
    .filter(([file]) => existsSync(join(folder, file)))
    .map(([file, check]) => checkRows(folder, file, check));
