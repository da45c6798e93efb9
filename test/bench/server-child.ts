// One server under measurement: ours, or a bare Colyseus room that sends one patch for each action.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { pino } from "pino";
import { WebSocket } from "ws";
import { startServer } from "../../dist/server/server.js";

const { kind, port, dataFolder } = JSON.parse(process.argv[2]);
const Seat = schema({ hand: t.array("uint8").view(), discards: t.array("uint8") }, "Seat");
const State = schema({ turn: t.uint8(), moves: t.uint32(), seats: t.array(Seat) }, "State");

class BareRoom extends Room {
  state = new State();
  patchRate = 60_000;

  onCreate() {
    this.state.turn = this.state.moves = 0;
    this.onMessage("move", (_client, { tile }) => {
      const seat = this.state.seats[this.state.turn];
      if (seat.discards.length > 20) seat.discards.clear();
      seat.discards.push(tile);
      seat.hand[tile % 13] = this.state.moves++ % 34;
      this.state.turn = (this.state.turn + 1) % 4;
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    const seat = new Seat();
    seat.hand.push(...new Array(13).fill(0));
    this.state.seats.push(seat);
    client.view = new StateView();
    client.view.add(seat);
    this.broadcastPatch();
  }
}

if (kind === "bare") {
  globalThis.WebSocket ??= WebSocket;
  const server = new Server({
    greet: false,
    transport: new WebSocketTransport({ server: createServer(), pingInterval: 5000 }),
  });
  server.define("bare", BareRoom);
  await server.listen(port, "127.0.0.1");
} else {
  const many = 1e6;
  await startServer({
    port,
    host: "127.0.0.1",
    dataFolder,
    logger: pino({ level: "warn" }),
    limits: {
      roomsPerAddress: many,
      connectionsPerAddress: many,
      requestsPerSecond: many,
      messagesPerSecond: many,
    },
    // The clients set the pace. A short pause stays, so that a discard and the next draw are two patches, as in real play.
    timeouts: {
      unpaced: { claimPause: 0, soloClaimPause: 0, botTurn: 0, contributions: 60_000 },
      xipai: { claimPause: 100, contributions: 60_000 },
    }[kind],
  });
}

process.on("message", (collect) => {
  if (collect) for (const _ of [1, 2]) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ cpu: user + system, memory: heapUsed + external, rss });
});
process.on("disconnect", () => process.exit());
process.send("ready");
