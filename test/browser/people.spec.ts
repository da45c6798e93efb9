import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  button,
  choose,
  handOf,
  nextDuty,
  playHand,
  startAgainstBots,
  startWithFriend,
  test,
  withoutAnimation,
} from "./fixtures.ts";

withoutAnimation();
// A signed-out key and a spent link are answered with 401.
test.use({ outages: true });

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("play, move to a second browser in mid-hand, find the game there, share it, recover and erase", async ({
  page: laptop,
  stranger: phone,
  server,
}) => {
  const urls = [];
  for (const page of [laptop, phone]) {
    page.on("dialog", (dialog) => dialog.accept());
    page.on("request", (request) => urls.push(request.url()));
  }
  await phone.emulateMedia({ reducedMotion: "reduce" });
  await phone.setViewportSize({ width: 390, height: 844 });
  await laptop.goto("/");
  await laptop.getByLabel("Your name").fill("Annika");
  await choose(laptop, "1 hand", "Rated game");
  await expect(laptop.getByText("This game is rated.")).toBeVisible();
  await button(laptop, "Play against bots").click();
  await nextDuty(laptop);
  const tiles = await handOf(laptop);

  await button(laptop, /Menu/).click();
  await button(laptop, "Go on from another device").click();
  const deviceLink = await laptop.getByLabel("Link for your other device", { exact: true }).inputValue();
  await phone.goto(deviceLink);
  await button(phone, "Sign in").click();
  await nextDuty(phone);
  expect(await handOf(phone)).toEqual(tiles);
  await expect(laptop.getByRole("heading", { name: /on another device/ })).toBeVisible();
  await playHand(phone);
  await expect(phone.locator(".findings.failed")).toHaveCount(0);

  await phone.goto("/games");
  await expect(phone.locator(".games li")).toContainText([/Annika.*Private · Rating 1\d{3}/]);
  await phone.locator(".games a").click();
  const game = phone.url();
  await expect(phone.locator(".hands th.own")).toContainText("Annika");
  await button(phone, "Share").click();
  await laptop.goto(await phone.getByLabel("Link to the hand").inputValue());
  await expect(laptop.locator(".payments")).toBeVisible();
  await expect(laptop.locator("body")).not.toContainText("Annika");

  await laptop.goto("/");
  await laptop.getByLabel("Your name", { exact: true }).fill("Mum");
  await laptop.getByLabel("Your name (this renames Annika)").fill("Annika");
  await link(laptop, "You").click();
  await laptop.getByRole("radio", { name: "Rating" }).check();
  await expect(laptop.getByText("Rating over the last rated game").first()).toBeVisible();
  await expect(laptop.locator(".figures")).toContainText("of 1 hand");
  await expect(laptop.getByText(/Over 1 hand, the deals and draws were (above|below) average/)).toBeVisible();
  await link(laptop, "Account").click();
  await button(laptop, "Make a recovery code").click();
  const code = await laptop.getByLabel("Your recovery code").inputValue();
  await button(laptop, "Sign out").last().click();
  await expect(laptop.locator(".devices li")).toHaveCount(1);
  await phone.goto("/");
  await expect(phone.getByText("This browser was signed out")).toBeVisible();
  await phone.goto(deviceLink);
  await button(phone, "Sign in").click();
  await expect(phone.getByRole("alert")).toContainText("has been used");
  await phone.goto("/link");
  await phone.getByLabel("Code").fill(code.toLowerCase());
  await button(phone, "Sign in").click();
  await expect(phone.getByRole("heading", { name: "Annika" })).toBeVisible();

  await phone.goto("/me");
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    button(phone, "Download my data").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).games).toHaveLength(1);
  const { key } = await phone.evaluate(() => JSON.parse(localStorage.getItem("xipai.person")));
  await button(phone, "Erase me").click();
  await button(phone, "Erase for good").click();
  await expect(phone.getByRole("heading", { name: "You have been erased" })).toBeVisible();
  await laptop.goto(game);
  await expect(laptop.locator(".hands thead")).toContainText("[erased]");
  await expect(laptop.locator(".findings.passed").first()).toBeVisible();
  await expect(laptop.locator("body")).not.toContainText("Annika");
  for (const secret of [key, code, new URL(deviceLink).hash.slice(1)])
    expect(urls.map((url) => url.split("#")[0]).join() + server.log).not.toContain(secret);
});

test("friends chat at a private table, and one can mute the other", async ({
  page: host,
  stranger: friend,
}) => {
  await friend.emulateMedia({ reducedMotion: "reduce" });
  await startWithFriend(host, friend);
  await button(friend, "Chat").click();
  await friend.getByLabel("Say something").fill("<img src=x> hello");
  await friend.keyboard.press("Enter");
  await expect(host.locator(".unread")).toHaveText("1");
  await button(host, "Chat").click();
  await expect(host.getByRole("log", { name: "Chat" })).toContainText("Friend <img src=x> hello");
  await button(host, "Mute Friend").click();
  await expect(host.getByRole("log", { name: "Chat" })).not.toContainText("hello");
  await expect(button(host, "Unmute Friend")).toBeVisible();
});

test("signing out in one tab ends its seat and its hosting in the others", async ({
  page: table,
  context,
}) => {
  await startAgainstBots(table);
  const event = await context.newPage();
  await event.goto("/events");
  await button(event, "Open the event").click();
  await expect(button(event, "Start round 1")).toBeVisible();
  const account = await context.newPage();
  account.on("dialog", (dialog) => dialog.accept());
  await account.goto("/me");
  await Promise.all([account.waitForEvent("load"), button(account, "Sign out").click()]);
  await expect(table.getByRole("heading", { name: "This browser was signed out" })).toBeVisible();
  await expect(button(event, "Start round 1")).toBeHidden();
});
