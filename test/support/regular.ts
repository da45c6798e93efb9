import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { seatOf } from "../../shared/game/match.ts";
import { formatAction } from "../../shared/game/move.ts";
import { verifyGame } from "../../shared/proof/verify.ts";
import { Guest, seatTable } from "./guest.ts";
import { eagerMove, randomOf } from "./seeded.ts";
import { NO_PAUSES } from "./server.ts";
import { expectOwnViews } from "./views.ts";

/** No stand-in may move for a player who is only waiting for the server. */
export const PATIENT_TIMEOUTS = {
  ...NO_PAUSES,
  restartGrace: 600_000,
  reconnectGrace: 600_000,
  result: 600_000,
};

const MAX_TRIES = 1200;

/** A player who always comes back, as a browser does, and remembers all that they saw and were told had been done. */
export class Regular {
  tables = [];
  /** In the order of sending: a server that was frozen acknowledges its last move after later ones. */
  moves = [];
  joins = 1;

  constructor(url, roomId, guest, thinkMs) {
    Object.assign(this, {
      url,
      roomId,
      guest,
      thinkMs,
      player: guest.player,
      token: guest.token,
      random: randomOf(guest.token),
    });
    this.finished = this.play();
  }

  get table() {
    return this.guest.table;
  }

  get acknowledged() {
    return this.moves.filter(({ acknowledged }) => acknowledged);
  }

  async play() {
    for (;;) {
      const { guest } = this;
      await Promise.race([this.answerPrompts(guest), this.watch(guest)]);
      this.tables.push(...guest.tables);
      if (guest.table.phase === "finished" && !guest.closedWith) return;
      guest.room.connection.close();
      this.guest = await this.rejoin();
    }
  }

  answerPrompts(guest) {
    let sent;
    guest.room.onMessage("prompt", (prompt) => {
      // A prompt that closes with no error and no pause was answered. A claim may instead have been outranked.
      const refused = guest.errors.length > sent?.errors;
      if (sent && prompt?.id !== sent.id && !refused && !guest.table.paused && sent.certain)
        sent.acknowledged = true;
      sent = undefined;
    });
    guest.onPrompt = async ({ id, type, options }) => {
      await sleep(this.thinkMs);
      if (guest.prompt?.id !== id) return;
      const move = options && eagerMove(this.random, options);
      const hand = guest.table.game.handNumber;
      const certain = !guest.view.offer || move?.type === "pass";
      sent = move && {
        id,
        hand,
        certain,
        errors: guest.errors.length,
        action: formatAction({ seat: seatOf(this.player, hand), move }),
      };
      if (sent) this.moves.push(sent);
      guest.room.send(type, { prompt: id, move });
    };
    if (["move", "continue"].includes(guest.prompt?.type)) guest.onPrompt(guest.prompt);
    return guest.until(() => guest.closedWith || guest.table.phase === "finished");
  }

  /** Resolves when the server stops answering pings. */
  async watch(guest) {
    while (!guest.closedWith && guest.table.phase !== "finished") {
      const answered = new Promise((resolve) => guest.room.ping(() => resolve(true)));
      if (!(await Promise.race([answered, sleep(3000, false, { ref: false })]))) return;
      await sleep(500, undefined, { ref: false });
    }
  }

  async rejoin() {
    for (let tries = 1; ; tries++) {
      try {
        const guest = await Promise.race([
          Guest.join(this.url, this.roomId, this.token),
          sleep(4000, undefined, { ref: false }),
        ]);
        this.joins += Number(guest !== undefined);
        if (guest) return guest;
      } catch (error) {
        if (tries > MAX_TRIES || /bad-token|not found/.test(error.message)) throw error;
      }
      await sleep(100);
    }
  }
}

export async function seatRegulars(server, { hands = 4, people = 3, thinkMs = 3, shuffle } = {}) {
  const { roomId, guests } = await seatTable(server, {
    people,
    settings: { hands, clock: "relaxed", shuffle },
  });
  return guests.map((guest) => new Regular(server.url, roomId, guest, thinkMs));
}

/** The finished record verifies, and holds every view, commitment and acknowledged action. Returns how many of those. */
export async function expectNothingLost(server, regulars) {
  await Promise.all(regulars.map(({ finished }) => finished));
  const record = await server.get(`/api/games/${regulars[0].table.game.id}`);
  expect([record.status, verifyGame(record)]).toEqual(["finished", []]);
  for (const regular of regulars) {
    expectOwnViews(regular, record);
    for (const { game } of regular.tables.filter(({ game }) => game)) {
      expect([game.id, game.commitment]).toEqual([
        record.id,
        record.hands[game.handNumber - 1].wall.commitment,
      ]);
    }
    const unmatched = record.hands.map(({ actions }) => [...actions]);
    for (const { hand, action } of regular.acknowledged) {
      const index = unmatched[hand - 1].indexOf(action);
      expect(index, `"${action}" in hand ${hand} was acknowledged`).toBeGreaterThanOrEqual(0);
      unmatched[hand - 1].splice(0, index + 1);
    }
  }
  return regulars.flatMap(({ acknowledged }) => acknowledged).length;
}
