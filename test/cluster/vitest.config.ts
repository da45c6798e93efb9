import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  test: {
    ...base.test,
    // The store's own tests run here a second time, on PostgreSQL.
    include: [
      "test/cluster/*.test.ts",
      "test/server/store/journal.test.ts",
      "test/server/store/events.test.ts",
      "test/server/http/audit-routes.test.ts",
    ],
    exclude: [],
    globalSetup: [base.test.globalSetup, "test/cluster/services.ts"],
  },
});
