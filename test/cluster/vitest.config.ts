import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  plugins: base.plugins,
  test: {
    ...base.test,
    // The tests of the store and of the releases' data run here a second time, on PostgreSQL.
    include: [
      "test/cluster/*.test.ts",
      "test/server/store/{journal,events,followers,one-server,wall-log,round-ceremony}.test.ts",
      "test/server/people/{accounts,profiles,live}.test.ts",
      "test/server/clubs/*.test.ts",
      "test/server/operator/*.test.ts",
      "test/server/events/*.test.ts",
      "test/server/http/audit-routes.test.ts",
      "test/growth/*.test.ts",
      "test/release/{opens,upgrade,goes-on,old-client,second-opens,second-goes-on}.test.ts",
    ],
    exclude: [],
    globalSetup: [base.test.globalSetup, "test/cluster/services.ts"],
  },
});
