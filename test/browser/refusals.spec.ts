import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { latinIn } from "../support/chinese.ts";
import { playedGame } from "../support/record.ts";
import { button, test } from "./fixtures.ts";

// A refused request is logged to the console as a resource that failed to load.
test.use({ locale: "zh-CN", outages: true });

async function expectChinese(locator, expected) {
  await expect(locator).toContainText(expected);
  expect(latinIn(await locator.innerText())).toEqual([]);
}

const drop = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

test("the calculator says in Chinese why a hand is impossible", async ({ page }) => {
  await page.goto("/calculator");
  for (const tile of "一万 二万 三万 四万 五万 六万 七万 八万 九万 一条 二条 三条 五饼 五饼".split(" "))
    await page.locator(".picker").getByRole("button", { name: tile }).click();
  await page.getByLabel("和绝张").check();
  await expectChinese(page.getByRole("alert"), "手里还有一张五饼");
  await page.getByLabel("输入或粘贴").fill("[9999p][333m]11123s55z1s");
  await expectChinese(page.getByRole("status"), "按明杠计");
});

test("damaged files are refused in Chinese, by the replay and by the lab's worker", async ({ page }) => {
  const game = playedGame();
  const { tiles } = game.hands[0].wall;
  await page.goto("/replay");
  await drop(page, JSON.stringify(game).slice(0, 900));
  await expectChinese(page.getByRole("alert"), "JSON 已损坏或不完整");
  await drop(page, "Match a\nWind 0\nPlayer 0 Deal B5 B5 B5 B5 B5 W1 W2 W3 W4 W5 W6 W7 W8");
  await expectChinese(page.getByRole("alert"), "第 3 行：这已经是第五张五饼");
  await drop(page, readFileSync("test/fixtures/records/forged-board.json"));
  await expectChinese(page.locator(".findings"), "本局用的却不是复式规则");
  game.hands[0].actions.unshift("N discard 5p");
  await drop(page, JSON.stringify(game));
  await expectChinese(page.locator(".findings"), "北家此时不能打出五饼");

  await page.goto("/lab");
  await drop(page, `${tiles}\n${tiles.replace("6p", "5p")}`);
  await expectChinese(page.getByRole("alert"), "第 2 行：牌墙里有些牌的张数不对：五饼有 5 张");
  await drop(page, `周五\n${tiles}`);
  await expectChinese(page.locator(".omitted"), "第 1 行");
});

test("the server's refusals are in Chinese", async ({ page }) => {
  await page.goto("/");
  await page.locator("input[autocomplete=nickname]").first().fill("a\u202eb");
  await button(page, "快速").first().click();
  await expectChinese(page.getByRole("alert"), "名字不能含有控制字符");

  await page.goto("/event/nothing");
  await expect(page.getByText("找不到这场比赛")).toBeVisible();
});

test("a form refuses in the page's language, not the browser's, and only until it is mended", async ({
  page,
}) => {
  await page.goto("/lab");
  const form = page.locator("form").first();
  const field = form.locator("input[type=number]").first();
  const message = () => field.evaluate((input) => input.validationMessage);
  await field.fill("0");
  await field.press("Enter");
  expect(await message()).toMatch(/^请输入 1 到 \d+ 之间的整数。$/);
  await field.fill("2");
  expect(await message()).toBe("");
});

test("a refused join says why in Chinese", async ({ page }) => {
  const post = async (path, data) => (await page.request.post(`/api${path}`, { data })).json();
  const { eventId, token } = await post("/events", { title: "Cup", settings: { duplicate: true } });
  await post(`/events/${eventId}/enter`, { name: "Ann" });
  await post(`/events/${eventId}/rounds`, { token, round: 1 });
  const { played } = await (await page.request.get(`/api/events/${eventId}`)).json();
  const { roomId } = played[0].tables[0];

  // The token is refused first, and then the same browser as a spectator.
  await page.route(
    "**/matchmake/**",
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), token: "stale" } }),
    { times: 1 },
  );
  await page.goto(`/room/${roomId}`);
  await expect(page.getByText("复式比赛的牌桌不能观战")).toBeVisible();
});
