// What the server benchmarks share: a measured process, and real SDK clients in this one. Loopback only.
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { seatOf } from "../../shared/game/match.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { apiOf, freePort, scratchDatabase } from "../support/server.ts";

const VALUE = "ab".repeat(32);

export async function measured(kind, place) {
  execFileSync(process.execPath, ["scripts/setup.js", "--build"]);
  const { dataFolder, remove } = place ?? (await scratchDatabase());
  const port = await freePort();
  const execArgv = [
    "--expose-gc",
    "--import",
    "tsx",
    ...(process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}/${kind}`] : []),
  ];
  const child = fork("test/bench/server-child.ts", [JSON.stringify({ kind, port, dataFolder })], {
    execArgv,
  });
  await once(child, "message");
  const api = apiOf(`http://127.0.0.1:${port}`);
  return {
    ...api,
    async usage(collect = false) {
      child.send(collect);
      return (await once(child, "message"))[0];
    },
    metric: async (name) =>
      Number(
        new RegExp(`^xipai_${name} (\\d+)`, "m").exec(await (await fetch(`${api.url}/metrics`)).text())[1],
      ),
    async stop() {
      child.disconnect();
      await once(child, "exit");
      remove();
    },
  };
}

/** One client. `onMove(room, send, isTurn)` decides when each move is sent, and `seated` resolves once it has a seat. */
export async function joinTable(server, roomId, token, onMove) {
  const room = await new Client(server.url).joinById(roomId, { token, handEvents: true });
  let player;
  room.reconnection.enabled = false;
  room.onMessage("hand-events", () => {});
  room.onMessage("prompt", (prompt) => {
    if (!prompt) return;
    const { id, type, options } = prompt;
    const { game } = room.state;
    const commitment =
      type === "commit"
        ? playerCommitment({ game: game.id, hand: game.handNumber }, seatOf(player, game.handNumber), VALUE)
        : undefined;
    if (type !== "move") return room.send(type, { prompt: id, commitment, value: VALUE });
    const move = options.find((option) => option.type === "win") ?? options.at(-1);
    onMove(room, () => room.send("move", { prompt: id, move }), move.type === "discard");
  });
  const seated = new Promise((resolve, reject) => {
    room.onMessage("seat", (seat) => {
      player = seat.player;
      if (player !== undefined) resolve();
    });
    room.onMessage("error", ({ message }) => reject(new Error(`Refused a seat: ${message}`)));
  });
  return { room, seated };
}

/** Each table makes its next move, of those in `queues`, on a beat of its own. Gives the timer. */
export function pace(queues, intervalMs) {
  const origin = performance.now();
  let beats = 0;
  return setInterval(
    () => {
      for (; beats < ((performance.now() - origin) / intervalMs) * queues.length; beats++)
        queues[beats % queues.length].shift()?.();
    },
    Math.max(1, intervalMs / queues.length),
  );
}

/** Four clients at one of our tables, or one against bots. */
export async function openTable(server, onMove, against) {
  const { roomId, token } = await server.createRoom({ settings: { hands: 16, clock: "relaxed" }, against });
  const rooms = [];
  for (const player of against ? [0] : [0, 1, 2, 3]) {
    const { room, seated } = await joinTable(server, roomId, player === 0 ? token : undefined, onMove);
    if (player > 0) room.send("sit", { name: `Player ${player}` });
    await seated;
    room.send("ready");
    await new Promise((resolve) => room.ping(resolve));
    rooms.push(room);
  }
  rooms[0].send("start");
  return rooms;
}

export async function inParallel(count, width, task) {
  let next = 0;
  const worker = async () => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: width }, worker));
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
