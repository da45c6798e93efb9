import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { en } from "../../client/i18n/en/index.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { withoutFlowers } from "../../shared/wall/piles.ts";
import { playedGame } from "../support/record.ts";
import { button, test } from "./fixtures.ts";

// Axe fetches style sheets, which the page's own policy forbids it to inject.
test.use({ bypassCSP: true });

/** The tiles' names, as they are seen: row by row. */
const tilesIn = (holder) =>
  holder.locator("img").evaluateAll((images) =>
    images
      .map((image) => ({ name: image.alt, box: image.getBoundingClientRect() }))
      .sort((a, b) => Math.round(a.box.y - b.box.y) || a.box.x - b.box.x)
      .map(({ name }) => name),
  );

test("the wall log plays each real shuffle, and says whether it ended in the recorded wall", async ({
  page,
}) => {
  const game = playedGame({
    shuffles: [{ mode: "hand-cut" }, { mode: "wash" }, { mode: "rng" }, { mode: "rng" }],
  });
  game.hands[3].wall.seed = "00".repeat(32);
  await page.route("**/api/games/game", (route) => route.fulfill({ json: game }));
  await page.goto("/game/game");
  const player = page.getByRole("dialog");
  const [slider, closingWord] = [player.getByRole("slider"), player.getByRole("status")];
  const open = (hand) => button(page.locator(`#hand-${hand}`), "Play the shuffle").click();

  const recorded = withoutFlowers(parseTiles(game.hands[0].wall.tiles)).map(en.tile);
  await open(1);
  await expect(closingWord).toContainText("This replay ended in the recorded wall");
  await expect.poll(() => tilesIn(player)).toEqual(recorded);
  await expect(player.locator("dd:not(.mean)")).toHaveText(game.hands[0].wall.piles.map(String));
  await expect(player.locator("[data-mark=fixed]")).toHaveCount(40);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).include("dialog").setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }

  await page.keyboard.press("Home");
  await expect(player.locator(".mean")).toHaveText("240.0");
  await page.keyboard.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", "Pass 1 of 30");
  await page.keyboard.press("Space");
  await button(player, "Pause").click();
  await expect(button(player, /^Play$/)).toBeVisible();
  const changesWhilePaused = await player.evaluate(async (dialog) => {
    let changes = 0;
    new MutationObserver(() => changes++).observe(dialog, { subtree: true, attributes: true });
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return changes;
  });
  expect(changesWhilePaused).toBe(0);
  await page.keyboard.press("Escape");
  await expect(button(page.locator("#hand-1"), "Play the shuffle")).toBeFocused();

  // With reduced motion it waits to be asked.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 844 });
  for (const [hand, start, middle, end] of [
    [2, "As the last hand left them", "Stroke 19 of 60", "ended in"],
    [3, "Sorted piles", "Swap 20 of 135", "ended in"],
    [4, "Sorted piles", "Swap 20 of 135", "did not end in"],
  ]) {
    await open(hand);
    await expect(button(player, /^Play$/)).toBeFocused();
    await expect(slider).toHaveAttribute("aria-valuetext", start);
    await slider.fill("20");
    await expect(player.getByText(middle)).toBeVisible();
    await expect(slider).toBeInViewport({ ratio: 1 });
    await slider.press("End");
    await expect(closingWord).toContainText(`This replay ${end} the recorded wall`);
    await button(player, "Close the shuffle").click();
  }
});
