import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Metrics } from "../base/metrics.ts";
import { OutageLog } from "../base/outage-log.ts";
import { type Database, isBadData } from "../store/database.ts";
import { claimRoom, findRoom, loadRoom, setRoomAside } from "../store/rooms.ts";
import { beat, removeServer, roomsToCheck } from "../store/servers.ts";
import type { OwnedRoom, RoomRunner } from "./room-runner.ts";

export interface FailoverServices {
  readonly db: Database;
  readonly logger: Logger;
  readonly metrics: Metrics;
  readonly serverId: string;
  readonly reader: Database;
  readonly runner: RoomRunner;
  /** Whether other processes may be running rooms from this database. */
  readonly clustered: boolean;
  readonly heartbeatMs?: number;
}

const BEAT_MS = 1000;
/** Counted in this server's own beats, so that no two clocks are compared, and a long sleep accuses nobody. */
const MISSED_BEATS = 5;

/** Sees to it that every open room is run by exactly one server: after a restart, a death or a start that failed. */
export class RoomFailover {
  readonly #services: FailoverServices;
  readonly #stop = new AbortController();
  #peers = new Map<string, { beats: number; missed: number }>();
  readonly #loops: Promise<void>[] = [];
  #lastBeats = -1;

  constructor(services: FailoverServices) {
    this.#services = services;
  }

  /** Resolves once the rooms that a stopped server left are running again. */
  async start(): Promise<void> {
    await this.#watchPeers();
    // Two loops, so that taking over many rooms never makes this server look dead itself.
    if (this.#services.clustered) this.#loops.push(this.#repeat(() => this.#watchPeers()));
    await this.#adopt();
    this.#loops.push(this.#repeat(() => this.#adopt()));
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.all(this.#loops);
  }

  /** Once its journal is stored: lets another server take the rooms at once. */
  async resign(): Promise<void> {
    await removeServer(this.#services.db, this.#services.serverId).catch(() => {});
  }

  async #repeat(task: () => Promise<void>): Promise<void> {
    const { signal } = this.#stop;
    const outage = new OutageLog(this.#services.logger, "cannot reach the store");
    while (await sleep(this.#services.heartbeatMs ?? BEAT_MS, true, { signal }).catch(() => false))
      await outage.watch(task());
  }

  async #watchPeers(): Promise<void> {
    const { db, serverId, clustered } = this.#services;
    const servers = await beat(db, serverId);
    const peers = new Map<string, { beats: number; missed: number }>();
    for (const { id, beats } of servers) {
      if (id === serverId) {
        // Its count starts again if the others took it for dead and removed it.
        if (beats <= this.#lastBeats) await this.#dropLostRooms();
        this.#lastBeats = beats;
        continue;
      }
      const before = this.#peers.get(id);
      const missed = before?.beats === beats ? before.missed + 1 : 0;
      if (!clustered || missed >= MISSED_BEATS) await removeServer(db, id, beats);
      else peers.set(id, { beats, missed });
    }
    this.#peers = peers;
  }

  async #adopt(): Promise<void> {
    const { db, reader, logger, metrics, runner, serverId } = this.#services;
    for (const room of await roomsToCheck(reader, serverId, runner.size)) {
      const takeUp = async (): Promise<OwnedRoom | undefined> => {
        const lease = !this.#stop.signal.aborted && (await claimRoom(db, room, serverId));
        if (!lease) return undefined;
        const saved = await loadRoom(db, lease);
        metrics.takeovers.inc();
        return { lease, saved };
      };
      await runner.run(room.id, takeUp).catch(async (error: Error) => {
        // After a failure of the store, the room is still this server's to try again.
        if (!isBadData(error)) throw error;
        logger.error({ fault: error.name }, "a room cannot be resumed, and is set aside");
        await setRoomAside(db, room.id);
      });
    }
  }

  /** A room would find out at its next write, but an idle one might not write for a long time. */
  async #dropLostRooms(): Promise<void> {
    const { db, logger, runner } = this.#services;
    logger.warn("this server was taken for dead");
    await runner.keepOnly(async ({ id, epoch }) => (await findRoom(db, id))?.epoch === epoch);
  }
}
