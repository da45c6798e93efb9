import { expect, test } from "vitest";
import { xipai } from "../support/cli.ts";
import { downloads, games, oldJson } from "./fixture.ts";

function verify(text) {
  const { status, stdout } = xipai(["verify", "-", "--json"], text);
  const { hands, findings } = JSON.parse(stdout);
  return { status, hands, checks: findings.map(({ check }) => check) };
}

test("every record downloaded from the release verifies", () => {
  expect(downloads).toHaveLength(22);
  for (const download of downloads) {
    const { id, hands } = JSON.parse(download);
    const checks = id === games.valueLeftOut ? ["left-out"] : [];
    expect(verify(download), id).toEqual({ status: 0, hands: hands.length, checks });
  }
});

test("an old record with another seed does not", () => {
  const record = oldJson(`/api/games/${games.random}`);
  record.hands[0].wall.seed = record.hands[1].wall.seed;
  expect(verify(JSON.stringify(record))).toMatchObject({
    status: 1,
    checks: expect.arrayContaining(["commitment"]),
  });
});
