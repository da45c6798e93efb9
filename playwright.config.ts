import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

const onPath = (names: string[]) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** The same engine without a browser's window, which the whole of Chromium builds unseen for each test. */
const headlessShell = process.env.CHROMIUM ? undefined : onPath(["chromium-headless-shell"]);

/** CHROMIUM, or one on the PATH. Failing both, Playwright looks for its own. */
export const executablePath = process.env.CHROMIUM ?? onPath(BROWSER_NAMES) ?? headlessShell;

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  // The limits only catch a hang. Every test has a server of its own, so two can run at once.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    launchOptions: { executablePath: headlessShell ?? executablePath },
  },
});
