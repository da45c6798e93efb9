// Finding a table, keeping a seat at it, and being told what became of it.
import { Protocol } from "@colyseus/sdk";
import { expect } from "@playwright/test";
import { Guest } from "../support/guest.ts";
import { apiOf } from "../support/server.ts";
import { button, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();

const link = (page, name) => page.getByRole("link", { name });
const tablesOf = async (server) =>
  (await apiOf(server.url).get("/api/rooms")).rooms.map(({ names }) => names);

/** A host without a browser, two bots, and the page in the second seat. */
async function sitWithHost(page, server, settings) {
  const { roomId, token } = await apiOf(server.url).createRoom({ settings });
  const host = await Guest.join(server.url, roomId, token);
  await page.goto(`/room/${roomId}`);
  await button(page, "Take a seat").click();
  await button(page, "I am ready").click();
  await host.until(() => host.table.players[1].ready);
  for (const player of [2, 3]) await host.send("add-bot", { player });
  return { host, roomId };
}

test("quick match, pressed twice and again after Back, gives each guest one seat", async ({
  page,
  stranger,
  server,
}) => {
  await page.goto("/");
  await button(page, "Quick match").evaluate((press) => [press.click(), press.click()]);
  await button(page, "Leave").waitFor();
  await page.goBack();
  await button(page, "Quick match").click();
  await button(page, "Leave").waitFor();
  await stranger.goto("/");
  await button(stranger, "Quick match").click();
  // Chromium can hang when a page is closed in the middle of a navigation, so both must have arrived.
  for (const person of [page, stranger]) await expect(person.getByText("Guest 2")).toBeVisible();
  expect(await tablesOf(server)).toEqual([["Guest", "Guest 2"]]);
});

test("someone who was removed is told, even if they were elsewhere", async ({ page, server }) => {
  const { host, roomId } = await sitWithHost(page, server);
  const notice = page.getByRole("heading", { name: "The host removed you from this table" });
  await host.send("remove", { player: 1 });
  await expect(notice).toBeVisible();
  await button(page, "Stay and watch").click();
  await button(page, "Take a seat").click();
  await button(page, "I am ready").waitFor();
  await page.goto("/learn");
  await host.send("remove", { player: 1 });
  await page.goto(`/room/${roomId}`);
  await expect(notice).toBeVisible();
});

test("a friend who reads the wall log hears of a rematch, and of its start", async ({ page, server }) => {
  const { host, roomId } = await sitWithHost(page, server, { hands: 1 });
  await host.send("start");
  await page.locator("canvas").first().waitFor();
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem("xipai.seats"))[0]);
  const friend = await Guest.join(server.url, roomId, token);
  await Promise.all([host.autoplay(), friend.autoplay()]);
  await page.goto(`/game/${host.table.game.id}`);
  await host.send("ready");
  await expect(page.getByText("Host wants a rematch.")).toBeVisible();
  await button(page, "Not now").click();
  await expect(link(page, "Back to the table")).toBeHidden();

  for (const guest of [host, friend]) guest.onPrompt = undefined;
  await friend.send("ready");
  await expect(page.getByText("The game at your table has begun.")).toBeVisible();
  await link(page, "Back to the table").click();
  await expect(page).toHaveURL(`/room/${roomId}`);
  await friend.until(() => friend.closedWith);
});

test.describe("when nothing comes back", () => {
  test.use({ outages: true });

  test("a post is given up, and pressing again gets the room that it made", async ({ page, server }) => {
    await page.clock.install();
    await page.goto("/");
    const made = new Promise((resolve) => {
      void page.route("**/api/quick-match", async (route) => resolve((await route.fetch()).json()), {
        times: 1,
      });
    });
    await button(page, "Quick match").click();
    const { roomId } = await made;
    await page.clock.fastForward(20_000);
    await page.getByRole("alert").waitFor();
    await button(page, "Quick match").click();
    await expect(page).toHaveURL(`/room/${roomId}`);
    expect(await tablesOf(server)).toEqual([["Guest"]]);
  });

  test("a guest who joins an event again gets the entry that was made", async ({ page, server }) => {
    const api = apiOf(server.url);
    const event = await api.post("/api/events", { title: "Club", settings: { duplicate: true } });
    const { eventId } = await event.json();
    await api.post(`/api/events/${eventId}/enter`, { name: "Guest" });
    await page.goto(`/event/${eventId}`);
    // Unlike the fixture's, these values differ each time that they are drawn.
    await page.evaluate(() => delete crypto.getRandomValues);
    await page.route("**/enter", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, "Join").click();
    await page.getByRole("alert").waitFor();
    await button(page, "Join").click();
    await expect(button(page, "Join")).toBeHidden();
    const { people } = await api.get(`/api/events/${eventId}`);
    expect(people.map(({ name }) => name)).toEqual(["Guest", "Guest 2"]);
  });

  test("a join request is tried again", async ({ page, server }) => {
    const { roomId } = await apiOf(server.url).createRoom();
    let requests = 0;
    await page.route("**/matchmake/**", (route) => requests++ > 0 && route.continue());
    await page.goto(`/room/${roomId}`);
    await expect(button(page, "Take a seat")).toBeVisible();
    expect(requests).toBe(2);
  });

  const refuse = (route) =>
    route.fulfill({
      status: 503,
      json: { code: "unavailable", reason: "store-failing", message: "The server cannot save just now." },
    });

  for (const [language, words] of [
    ["en", "cannot save"],
    ["zh", "无法保存"],
  ])
    test(`the lobby tells of an outage once, in ${language}`, async ({ page }) => {
      await page.addInitScript((code) => localStorage.setItem("xipai.language", `"${code}"`), language);
      await page.route("**/api/**", refuse);
      await page.goto("/");
      await expect(page.getByRole("alert")).toContainText(words);
      await page.locator("button.gold").click();
      await expect(page.locator(".hero").getByRole("alert")).toContainText(words);
      await expect(page.getByRole("alert")).toHaveCount(1);
    });

  test("while the server cannot save, pages say so, and then go on by themselves", async ({
    page,
    server,
  }) => {
    const { roomId } = await apiOf(server.url).createRoom();
    for (const [path, request] of [
      [`/room/${roomId}`, "**/matchmake/**"],
      ["/games", "**/api/games*"],
    ]) {
      await page.route(request, refuse);
      await page.goto(path);
      await expect(page.getByRole("alert")).toContainText("cannot save");
      await page.unroute(request);
      await expect(page.getByText("cannot save")).toBeHidden();
    }
  });

  // A frame's first byte is its kind. While pings are answered, only the lack of a greeting shows that anything is wrong.
  for (const [fault, heard] of [
    ["says nothing", []],
    ["joins and never greets", [Protocol.JOIN_ROOM, Protocol.PING]],
  ])
    test(`a socket that ${fault} is closed and tried again`, async ({ page, server }) => {
      const { roomId } = await apiOf(server.url).createRoom();
      await page.addInitScript((heard) => {
        window.sockets = [];
        window.WebSocket = class extends WebSocket {
          constructor(...args) {
            super(...args);
            if (window.sockets.push(this) > 1) return;
            this.addEventListener("message", (event) => {
              if (!heard.includes(new Uint8Array(event.data)[0])) event.stopImmediatePropagation();
            });
          }
        };
      }, heard);
      await page.goto(`/room/${roomId}`);
      await expect(button(page, "Take a seat")).toBeVisible();
      expect(await page.evaluate(() => window.sockets.map(({ readyState }) => readyState === 1))).toEqual([
        false,
        true,
      ]);
    });
});
