import { expect, test } from "vitest";
import { openFiles } from "../../client/pages/replay/open-file.ts";
import { checkRecordText } from "../../shared/checker/check-record.ts";
import { playedGame } from "../support/record.ts";

test("a record of ours is checked, also under a title or in a code fence", async () => {
  const game = playedGame({ shuffles: [{ mode: "rng" }] });
  game.hands[0].result.payments[0]++;
  const text = JSON.stringify(game, null, 1);
  const { findings } = checkRecordText(text);
  expect(findings).not.toEqual([]);
  for (const content of [text, `\`\`\`json\n${text}\n\`\`\``, `My game\n${text}\n# the end`]) {
    const { summaries, matches } = await openFiles({ files: [new File([content], "game")] }, () => {});
    expect([summaries[0].checked?.findings, matches]).toEqual([findings, []]);
  }
});
