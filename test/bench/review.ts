// How long a browser takes to review one player's sixteen hands, beside the judge's own moves for them in Node.
import { chromium } from "@playwright/test";
import { executablePath } from "../../playwright.config.ts";
import { seatOf } from "../../shared/game/match.ts";
import { choicesOf } from "../../shared/review/moves/hand-review.ts";
import { carelessGame } from "../support/careless.ts";
import { scratchDatabase } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { built } from "./measure.ts";

const RUNS = 3;

/** Seconds from the drop of the file, which includes its check, to the first hand and to the last. */
async function measure(browser, url, game) {
  const page = await (await browser.newContext({ baseURL: url, locale: "en-GB" })).newPage();
  await page.goto("/replay?view=review");
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(game)) };
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  const until = async (hands) => {
    while ((await page.locator("progress").evaluate((bar) => bar.value)) < hands)
      await page.waitForTimeout(25);
    return (performance.now() - start) / 1000;
  };
  const times = [await until(1), await until(game.hands.length)];
  await page.close();
  return times;
}

export async function run() {
  const core = await built();
  const game = carelessGame({ hands: 16 });
  const choices = game.hands.flatMap((hand) =>
    choicesOf(core.momentsOf(core.handFromRecord(game, hand)), seatOf(0, hand.number)),
  );
  const start = performance.now();
  for (const { view, options } of choices) core.lookahead(view, options);
  const baseline = (performance.now() - start) / 1000;
  console.log(`lookahead's own moves for ${choices.length} decisions, in Node: ${baseline.toFixed(2)} s`);

  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const place = await scratchDatabase();
  const server = await ServerProcess.start({ seed: "review", dataFolder: place.dataFolder, timeouts: {} });
  try {
    for (let done = 0; done < RUNS; done++) {
      const [first, all] = await measure(browser, server.url, game);
      console.log(
        `first hand ${first.toFixed(2)} s, all 16 ${all.toFixed(2)} s, ratio ${(all / baseline).toFixed(1)}`,
      );
    }
  } finally {
    await browser.close();
    await server.stop();
    place.remove();
  }
}
