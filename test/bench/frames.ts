// Frames a second in real play, with no graphics card, beside the same page at rest.
import { chromium } from "@playwright/test";
import { executablePath } from "../../playwright.config.ts";
import { scratchDatabase } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";

const SCREENS = [
  { name: "1280×720", viewport: { width: 1280, height: 720 }, slowdown: 1 },
  { name: "1920×1080", viewport: { width: 1920, height: 1080 }, slowdown: 1 },
  {
    name: "390×844 at 2×, CPU slowed 4 times",
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    isMobile: true,
    slowdown: 4,
  },
];
const IDLE_MS = 3000;
const PLAY_MS = 25_000;

/** Counts frames until the selector matches or the time is up. As a string, so that no tool rewrites it. */
const countFrames = (page, limit, until = "#never") =>
  page.evaluate(`new Promise((resolve) => {
    const times = [];
    const frame = (time) => {
      times.push(time);
      if (time - times[0] < ${limit} && !document.querySelector(${JSON.stringify(until)})) return requestAnimationFrame(frame);
      const gaps = times.slice(1).map((next, index) => next - times[index]).sort((a, b) => a - b);
      resolve({ rate: (1000 * gaps.length) / (time - times[0]), p99: gaps[Math.floor(0.99 * gaps.length)], seconds: (time - times[0]) / 1000 });
    };
    requestAnimationFrame(frame);
  })`);

async function measure(browser, url, { name, slowdown, ...screen }) {
  const page = await (await browser.newContext({ ...screen, baseURL: url, locale: "en-GB" })).newPage();
  await page.goto("/");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.getByRole("button", { name: "Play against bots" }).click();
  await page.locator("canvas").waitFor();
  const opening = await countFrames(page, 10_000, ".centre");
  await page.waitForTimeout(1500);
  const idle = await countFrames(page, IDLE_MS);
  // With these on, the table never waits for its player.
  for (const label of ["Pass all but wins", "Discard each draw"]) await page.getByLabel(label).check();
  const play = await countFrames(page, PLAY_MS, ".result-panel");
  await page.close();
  const share = ({ rate }) => `${rate.toFixed(1)} (${Math.round((100 * rate) / idle.rate)}%)`;
  console.log(
    `${name}: idle ${idle.rate.toFixed(1)} frames a second; play ${share(play)} over ${Math.round(play.seconds)} s, p99 frame ${Math.round(play.p99)} ms; shuffle and deal ${share(opening)}`,
  );
}

export async function run() {
  const place = await scratchDatabase();
  const server = await ServerProcess.start({ seed: "frames", dataFolder: place.dataFolder, timeouts: {} });
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  try {
    for (const screen of SCREENS) await measure(browser, server.url, screen);
  } finally {
    await browser.close();
    await server.stop();
    place.remove();
  }
}
