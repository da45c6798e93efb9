import { expect } from "@playwright/test";
import { range } from "../../shared/base/lists.ts";
import { deskOf } from "../support/club.ts";
import { clientAt } from "../support/people.ts";
import { button, test } from "./fixtures.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a club is founded and joined, and its night is projected, printed and audited", async ({
  page,
  stranger,
  server,
}) => {
  await page.goto("/clubs");
  await page.getByLabel("Name of the club").fill("<b>Riverside</b>");
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Found a club").click();
  await stranger.goto(await page.getByLabel("Invite link", { exact: true }).inputValue());
  await stranger.getByLabel("Your name").fill("Bo");
  await button(stranger, "Join the club").click();
  await expect(link(stranger, "Ann")).toBeVisible();
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("<b>Riverside</b>");
  await expect(button(stranger, /Manage|New season|Replace/)).toHaveCount(0);

  await button(page, "New season").click();
  await button(page, "Save").click();
  await link(page, "Open a night").click();
  await page.getByLabel("Limited").check();
  await button(page, "Open the event").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Night 1");
  const event = new URL(page.url()).pathname;
  const ann = clientAt(
    server.url,
    await page.evaluate(() => JSON.parse(localStorage.getItem("xipai.person"))),
  );
  const desk = deskOf(ann, event.split("/").at(-1));
  const names = range(16, 1).map((number) => `Player ${number}`);
  await desk.enter(...names);
  await desk.startWithRealTiles(1, 4);
  await desk.act({ type: "announce", text: "Tea is ready" });

  await stranger.clock.install();
  await stranger.goto(`${event}/projector`);
  await expect(stranger.getByRole("status")).toHaveText("Tea is ready");
  await expect(stranger.getByRole("timer")).toHaveText(/\d\d:\d\d/);
  await expect(stranger.locator(".table-card tbody tr")).toHaveCount(16);
  await expect(stranger.locator("a, button")).toHaveCount(0);
  const shown = new Set();
  const turnPage = async () => {
    for (const name of await stranger.locator(".sheet bdi").allTextContents()) shown.add(name);
    await stranger.clock.fastForward(8000);
    return shown.size;
  };
  await expect.poll(turnPage).toBe(names.length);
  const isWhole = (part) => part.scrollHeight <= part.clientHeight;
  for (const part of await stranger.locator(".pages > div").all())
    expect(await part.evaluate(isWhole)).toBe(true);
  await desk.resultByPlayer(1, () => [30, 10, -10, -30]);
  await expect(stranger.getByText("Final standings")).toBeVisible();

  await button(page, "Same again").click();
  await button(page, "Open it").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Night 2");
  await stranger.goto(event);
  await expect(link(stranger, "Night 2")).toHaveAttribute("href", new URL(page.url()).pathname);

  await page.goto(`${event}/print`);
  await expect(page.locator(".sheet tbody tr")).toHaveCount(16);
  await expect(page.locator(".table-card tbody tr").first()).toHaveText(/Player \d+\s*4\+30/);
  await page.goto(`${event}/audit`);
  await expect(page.getByText("Left out: 4 tables with real tiles")).toBeVisible();
  await expect(page.locator(".verdict")).toHaveCount(0);
});
