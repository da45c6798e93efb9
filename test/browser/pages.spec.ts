import { expect } from "@playwright/test";
import { Guest } from "../support/guest.ts";
import { button, choose, gameIdOf, playHand, startAgainstBots, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();

const [LIGHT, DARK] = ["rgb(243, 241, 234)", "rgb(10, 21, 26)"];

/** The bodies of what the page posts to a path. */
function postsTo(page, path) {
  const bodies = [];
  page.on("request", (request) => {
    if (request.method() === "POST" && request.url().endsWith(path)) bodies.push(request.postDataJSON());
  });
  return bodies;
}
const pressTwice = (control) => control.evaluate((element) => [element.click(), element.click()]);

test("the theme follows the system until it is switched, and is then there before the page's code", async ({
  page,
}) => {
  const root = page.locator("html");
  await page.goto("/");
  await expect(root).toHaveCSS("background-color", LIGHT);
  expect(await page.evaluate(async () => (await document.fonts.load('1em "Inter Variable"')).length)).toBe(1);
  await button(page, "Dark theme").click();
  await expect(root).toHaveCSS("background-color", DARK);

  await page.route(
    /assets\/index-.*\.js$/,
    (route) => route.fulfill({ contentType: "text/javascript", body: "" }),
    { times: 1 },
  );
  await page.goto("/learn");
  await expect(page.locator("main")).toHaveCount(0);
  await expect(root).toHaveCSS("background-color", DARK);

  await page.reload();
  await button(page, "Light theme").click();
  await expect(root).toHaveCSS("background-color", LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("background-color", DARK);
  await expect(button(page, "Light theme")).toBeVisible();
});

test("the pace is remembered, the coach is sent only when on, and everyone sees the host change them", async ({
  page,
  stranger,
}) => {
  const rooms = postsTo(page, "/api/rooms");
  await page.goto("/");
  await choose(page, "Quick");
  await page.reload();
  await choose(page, "Coach on", "Only alone with bots", "Listed in the lobby");
  await button(page, "Create room").click();
  await button(page, "Leave").waitFor();
  expect(rooms[0].settings.pace).toBe("quick");
  expect(rooms[0].settings).not.toHaveProperty("coach");

  await stranger.goto("/");
  await expect(stranger.getByText("Pace: Quick · Hints on · No coach between people")).toBeVisible();
  await stranger.getByRole("link", { name: "Join" }).click();
  await page.getByText("More settings").click();
  for (const label of ["Coach for everyone", "Hints for everyone", "Calm"])
    await page.getByLabel(label).click();
  await expect(stranger.locator(".tags li")).toContainText(["Pace: Calm", "Hints off", "Coach on"]);
  await expect(stranger.getByText("More settings")).toHaveCount(0);
});

test("a second press opens no second room, removes no bot and earns no refusal", async ({
  page,
  stranger,
}) => {
  const rooms = postsTo(page, "/api/rooms");
  await page.goto("/");
  await pressTwice(button(page, "Create room"));
  const across = page.locator(".chairs .side-2");
  // The end of the button, which is where Remove appears.
  const { x, y, width, height } = await button(across, "Add a bot").boundingBox();
  await page.mouse.move(x + width - 15, y + height / 2);
  await page.mouse.down();
  await page.mouse.up();
  await expect(button(across, "Remove")).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pressTwice(button(page.locator(".chairs .side-1"), "Add a bot"));
  await stranger.goto(page.url());
  await pressTwice(button(stranger, "Take a seat"));
  await button(stranger, "I am ready").dblclick({ delay: 40 });
  await expect(button(page, "Start the game")).toBeEnabled();
  await expect(button(page, "Remove")).toHaveCount(3);
  for (const person of [page, stranger]) await expect(person.getByRole("alert")).toHaveCount(0);
  expect(rooms).toHaveLength(1);
  await button(across, "Remove").click();
  await expect(across).toContainText("Empty seat");
});

test("an event is opened, joined and started once, however often its buttons are pressed", async ({
  page,
}) => {
  const posts = ["/api/events", "/enter", "/rounds"].map((path) => postsTo(page, path));
  await page.goto("/events");
  for (const name of ["Open the event", "Join the event", "Start round 1"]) {
    await expect(button(page, name)).toBeEnabled();
    await pressTwice(button(page, name));
  }
  await expect(page).toHaveURL(/\/room\//);
  expect(posts.map(({ length }) => length)).toEqual([1, 1, 1]);
});

test("a button that left the page works again after Back", async ({ page }) => {
  const rooms = postsTo(page, "/api/rooms");
  // With no content the browser stays on the lobby, just as it would keep it for Back.
  await page.route(/\/room\//, (route) => route.fulfill({ status: 204 }), { times: 1 });
  await page.goto("/");
  await Promise.all([
    page.waitForRequest(/\/room\//),
    button(page, "Create room").click({ noWaitAfter: true }),
  ]);
  await expect(button(page, "Create room")).toBeDisabled();
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await button(page, "Create room").click({ timeout: 5000 });
  await button(page, "Leave").waitFor();
  expect(rooms).toHaveLength(2);
});

test("a player's own column is marked on the score sheet, and nobody's for a stranger", async ({
  page,
  stranger,
}) => {
  await startAgainstBots(page, "1 hand");
  await playHand(page);
  const sheet = `/game/${await gameIdOf(page)}`;
  await Promise.all([page.goto(sheet), stranger.goto(sheet)]);
  await expect(page.locator(".hands thead .own")).toHaveText(/Guest\s*you/);
  await expect(page.locator(".score-chart .mine")).toContainText("Guest");
  await expect(stranger.locator(".hands tbody tr")).toHaveCount(1);
  await expect(stranger.locator(".hands .own")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  async function expectToFit(page) {
    const misfits = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const wide = all("html, .scrolls, .card").filter((part) => part.scrollWidth > part.clientWidth + 1);
      const low = all("button, .button, nav a, summary, select, .field input, .options input").filter(
        ({ offsetHeight }) => offsetHeight > 0 && offsetHeight < 44,
      );
      return [...wide, ...low].map((part) => `${location.pathname} ${part.outerHTML.slice(0, 80)}`);
    });
    expect(misfits).toEqual([]);
  }

  test("the score sheet adds up by player as the seats turn, and every page fits", async ({
    page,
    server,
  }) => {
    const { roomId, token } = await server.createRoom({
      name: "W".repeat(20),
      against: "greedy",
      settings: { visibility: "public" },
    });
    const guest = await Guest.join(server.url, roomId, token);
    await guest.autoplay();
    const { game, players } = guest.table;
    await guest.drop();

    await page.goto(`/game/${game.id}`);
    await expect(page.locator("table.hands tbody tr")).toHaveCount(4);
    const numbers = async (part) =>
      (await page.locator(`.hands ${part} .points`).allTextContents()).map((text) =>
        Number(text.replace("−", "-")),
      );
    const [paid, scores] = [await numbers("tbody"), players.map(({ score }) => score)];
    expect(
      scores.map((_, player) => paid[player] + paid[4 + player] + paid[8 + player] + paid[12 + player]),
    ).toEqual(scores);
    expect(await numbers("tfoot")).toEqual(scores);
    await expectToFit(page);

    for (const [path, ready] of [
      ["/games", ".listing li"],
      ["/shuffles", "table"],
      ["/events", "form"],
      ["/calculator", ".picker"],
      ["/fan", ".fan-card"],
      ["/lab", "table.paper"],
      ["/", ".empty"],
    ]) {
      await page.goto(path);
      await page.locator(ready).first().waitFor();
      await expectToFit(page);
    }
    for (const control of [button(page, "Play against bots"), page.getByLabel("Hand cut")])
      await expect(control).toBeInViewport({ ratio: 1 });
    await button(page, "Create room").click();
    await expect(button(page, "Start the game")).toBeInViewport({ ratio: 1 });
    await expectToFit(page);
  });
});
