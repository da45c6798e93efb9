import { expect } from "@playwright/test";
import { newOperatorCode } from "../../server/operator/roles.ts";
import { withDatabase } from "../support/operator.ts";
import { button, test } from "./fixtures.ts";

test.use({ outages: true });

test("a link makes an operator, who posts a notice, closes a room and keeps strangers from opening another", async ({
  page,
  stranger,
  server,
}) => {
  await stranger.addInitScript(() => localStorage.setItem("xipai.language", '"zh"'));
  await stranger.goto("/operator");
  await expect(stranger.getByRole("heading", { name: "这个页面只对服务器管理员开放" })).toBeVisible();
  await stranger.goto("/");
  await button(stranger, "创建房间").click();
  await stranger.waitForURL(/room/);

  await page.goto(`/operator#${await withDatabase(server.options, newOperatorCode)}`);
  await expect(page.getByText("You are now an operator")).toBeVisible();
  expect(new URL(page.url()).hash).toBe("");
  await expect(page.getByText("Up to date")).toHaveCount(4);
  await page.getByLabel("What everybody sees").fill("<b>Back at nine</b>");
  await button(page, "Post").click();
  await expect(button(page, "Take down")).toBeVisible();
  await Promise.all([page.waitForResponse(/openers/), page.getByLabel("Members").click()]);
  await page.getByRole("link", { name: "Rooms" }).click();
  await button(page, "Close room").click();
  await button(page.getByRole("dialog"), "Close room").click();
  await expect(page.getByText("Nothing was found.")).toBeVisible();

  await expect(stranger.getByRole("heading", { name: "服务器管理员关闭了这个房间。" })).toBeVisible();
  await stranger.goto("/");
  await expect(stranger.getByLabel("服务器公告")).toContainText("<b>Back at nine</b>");
  await expect(stranger.getByText("只有这台服务器的成员才能创建")).toBeVisible();
  await expect(button(stranger, "创建房间")).toBeDisabled();

  await page.getByRole("link", { name: "Log" }).click();
  await expect(page.locator(".operator-rows b")).toHaveText([
    "Closed a room",
    "Let only members of this server open rooms and events",
    "Posted a notice",
    "Became an operator",
    "Printed a link for a new operator",
  ]);
});
