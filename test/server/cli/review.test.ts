import { expect, test } from "vitest";
import { seatOf } from "../../../shared/game/match.ts";
import { handFromRecord } from "../../../shared/game/recording.ts";
import { reviewHand } from "../../../shared/review/moves/hand-review.ts";
import { summarise } from "../../../shared/review/moves/summary.ts";
import { carelessGame } from "../../support/careless.ts";
import { runCommand } from "../../support/command.ts";
import { playedGame } from "../../support/record.ts";

const game = playedGame({
  shuffles: new Array(4).fill({ mode: "rng" }),
  names: ["Bot", "Bot", "Cy", "Di\u001b[2J"],
});
game.hands.length = 2;
const review = (record, ...args) =>
  runCommand(["review", "-", "--jobs", "1", ...args], JSON.stringify(record));

test("players are listed in the record's order, each with the hands that they played as the seats changed", async () => {
  // Eve has taken the third place from the second hand on.
  const players = game.players.with(2, { name: "Eve" });
  const { status, stdout } = await review(
    { ...game, players, hands: game.hands.with(1, { ...game.hands[1], players }) },
    "--json",
  );
  const expected = (name, player, numbers) => {
    const { decisions, lossPerHand } = summarise(
      numbers.map((number) =>
        reviewHand(handFromRecord(game, game.hands[number - 1]), seatOf(player, number)),
      ),
    );
    return { name, hands: numbers.length, decisions, lossPerHand: expect.closeTo(lossPerHand, 2) };
  };
  expect(status).toBe(0);
  expect(JSON.parse(stdout).players).toMatchObject([
    expected("Bot", 0, [1, 2]),
    expected("Bot", 1, [1, 2]),
    expected("Eve", 2, [2]),
    expected("Di\u001b[2J", 3, [1, 2]),
    expected("Cy", 2, [1]),
  ]);
});

test("the text explains one player's worst moves, names its judge, and goes on past a broken hand", async () => {
  const text = JSON.stringify(carelessGame()).replaceAll('"Ann"', JSON.stringify("Ann\u001b[2J"));
  const record = JSON.parse(text);
  record.hands[1].actions.length = 9;
  const { status, stdout, stderr } = await review(record, "--player", "ANN\u001b[2J", "--moves");
  expect([status, stderr]).toEqual([2, expect.stringContaining("hand 2")]);
  expect(stdout).toMatch(/\nAnn \[2J +2 /);
  expect(stdout).toMatch(/points: hand 3, move \d+, with \S.*\n +\w.*, where .* was best\.\n +\S/);
  expect(stdout).toMatch(/A stand-in made \d+ moves/);
  expect(stdout).not.toContain("points: hand 4");
  expect(stdout).toContain("every decision");
  expect(stdout).toContain("The judge is our lookahead bot");
  expect(stdout).not.toMatch(/Cy|Lotus/);
});

test("a name that nobody has is refused, with those that there are", async () => {
  const { status, stderr } = await review(game, "--player", "Zed");
  expect([status, stderr]).toEqual([
    2,
    'xipai: Nobody here is called "Zed". The players are: Bot, Cy, Di [2J\n',
  ]);
});
