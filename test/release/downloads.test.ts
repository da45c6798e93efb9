import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { downloads, games, oldJson } from "./fixture.ts";

async function verify(text) {
  const { status, stdout } = await runCommand(["verify", "-", "--json"], text);
  const { hands, findings } = JSON.parse(stdout);
  return { status, hands, checks: findings.map(({ check }) => check) };
}

test("every record downloaded from the release verifies", async () => {
  expect(downloads).toHaveLength(22);
  for (const download of downloads) {
    const { id, hands } = JSON.parse(download);
    const checks = id === games.valueLeftOut ? ["left-out"] : [];
    expect(await verify(download), id).toEqual({ status: 0, hands: hands.length, checks });
  }
});

test("an old record with another seed does not", async () => {
  const record = oldJson(`/api/games/${games.random}`);
  record.hands[0].wall.seed = record.hands[1].wall.seed;
  expect(await verify(JSON.stringify(record))).toMatchObject({
    status: 1,
    checks: expect.arrayContaining(["commitment"]),
  });
});
