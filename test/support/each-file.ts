// Test files share a process, and with it the build and the packages. Each must leave it as it found it.
import { afterAll, expect, vi } from "vitest";

afterAll(async () => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  // The client's modules and the tests' helpers keep state, so the next file gets its own.
  vi.resetModules();
  // Colyseus runs one server at a time in a process, so one that is left open would trouble some later file.
  await vi.waitFor(
    () => expect(process.getActiveResourcesInfo(), "a server was left open").not.toContain("TCPServerWrap"),
    { timeout: 10_000, interval: 5 },
  );
});
