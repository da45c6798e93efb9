import { expect, test } from "vitest";
import { OutageLog } from "../../../server/base/outage-log.ts";

test("each outage is logged as it begins and as it ends", async () => {
  const lines = [];
  const logger = { warn: ({ reason }) => lines.push(reason), info: () => lines.push("passed") };
  const log = new OutageLog(logger, "cannot");
  for (const fault of ["", "down", "down", "still down", "", "", "again"])
    await log.watch(fault ? Promise.reject(new Error(fault)) : Promise.resolve());
  expect(lines).toEqual(["down", "passed", "again"]);
});
