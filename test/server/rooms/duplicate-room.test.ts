import { expect, onTestFinished, test } from "vitest";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { runCommand } from "../../support/command.ts";
import { seatTable } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

test("a duplicate room shows four tile counts, refuses frozen tiles, seats thinking bots, and exports its hands", async () => {
  const server = await testServer();
  onTestFinished(() => server.close());
  const frozen = { mode: "hand-cut", cut: 30 };
  expect((await server.createRoom({ settings: { duplicate: true, shuffle: frozen } })).message).toMatch(
    /never moves 7z.*cut 31 or more/,
  );
  const {
    guests: [host],
  } = await seatTable(server, { people: 1, settings: { hands: 1, duplicate: true }, start: false });
  expect(await host.refusal("set-shuffle", { shuffle: frozen })).toBe("bad-input");
  await host.send("set-shuffle", { shuffle: { ...frozen, cut: 31 } });
  await host.send("remove", { player: 2 });
  await host.send("add-bot", { player: 2, bot: "lookahead" });
  await host.send("remove", { player: 3 });
  await host.send("add-bot", { player: 3, bot: "learned" });
  await host.send("start");
  await host.until(() => host.prompt?.type === "move");
  expect(host.view.wall).toMatchObject({ size: 136, subWalls: [20, 21, 21, 21] });
  await host.autoplay();
  const game = parseRecord(await server.get(`/api/games/${host.table.game.id}`));
  expect(game.players.slice(2).map(({ bot }) => bot)).toEqual(["lookahead", "learned"]);
  expect([verifyGame(game), server.logLines.filter(({ level }) => level >= 50)]).toEqual([[], []]);
  const text = await (await fetch(`${server.url}/api/games/${game.id}/hands.txt`)).text();
  expect(JSON.parse((await runCommand(["replay", "--jsonl", "-"], text)).stdout).score).toEqual(
    game.hands[0].result.payments,
  );
});
