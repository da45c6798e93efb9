// Test files share a process, and with it the build and the packages. Each must leave it as it found it.
import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  // The client's modules and the tests' helpers keep state, so the next file gets its own.
  vi.resetModules();
});
