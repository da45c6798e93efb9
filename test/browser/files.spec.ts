import { expect } from "@playwright/test";
import { wallsCsv } from "../../server/http/spreadsheets.ts";
import { playedGame } from "../support/record.ts";
import { tenhouLog } from "../support/riichi.ts";
import { ADDRESS, replyOf, seededHand, stepsOf } from "../support/tziakcha.ts";
import { button, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();

const fileOf = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("one drop box takes many files, says what each held, and leads to the replay and the audit", async ({
  page,
}) => {
  const drop = (files) => page.getByLabel("Drop a file").setInputFiles(Object.entries(files).map(fileOf));
  const [first, second] = stepsOf([1, 2].map((number) => seededHand("page", number)));
  await page.goto("/replay");
  await drop({ "walls.csv": wallsCsv(playedGame()) });
  await expect(page.locator(".files")).toContainText(
    /list of walls, 1 wall.*it has no moves. Hands are read from/,
  );
  await expect(page.getByText("No test found anything in this wall")).toBeVisible();

  await drop({
    "a.json": JSON.stringify(replyOf(second)),
    "b.json": JSON.stringify(first),
    "c.mjlog": tenhouLog("page").text,
    "d.pdf": "%PDF-1.7",
  });
  await expect(page.locator(".files > li")).toHaveText([
    /c.mjlog Tenhou log, 3 walls.*riichi/,
    /d.pdf This is a PDF/,
    /a.json tziakcha record, 1 hand/,
    /b.json tziakcha record, 1 hand/,
  ]);
  await button(page, "Audit walls and luck").click();
  await expect(page.getByText("No test found anything in these 5 walls")).toBeVisible();
  await expect(page.getByText(/In these 2 hands/)).toBeVisible();
  expect(await page.content()).not.toContain(ADDRESS);

  await button(page, "Replay 2 hands").click();
  await expect(page).toHaveTitle(/East 1/);
  await button(page, "Files").click();
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Review");
  await page.goBack();
  await expect(page.locator(".files > li")).toHaveCount(4);

  await drop({ "list.json": JSON.stringify([playedGame()]) });
  await expect(page.locator(".files")).toContainText("records in this file were not checked");
  await button(page, "Replay 1 hand").click();
  await expect(button(page, "Files")).toHaveText("Files · Not checked");
});
