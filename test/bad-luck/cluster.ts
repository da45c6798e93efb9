// Two servers, PostgreSQL and Redis, and how each fault is done to them and undone.
import { chmodSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres, startRedis } from "../cluster/services.ts";
import { freePort, NO_PAUSES, NO_RATE_LIMITS, scratchDatabase, scratchFolder } from "../support/server.ts";
import { BOT_DEADLINE_MS, HEARTBEAT_MS } from "./plan.ts";
import { waitFor } from "./waiting.ts";
import { WatchedServer } from "./watched-server.ts";

/** The product's waits, shortened. Stand-ins do take over from a player who cannot get back in time. */
const SERVER_OPTIONS = {
  logLevel: "info",
  heartbeatMs: HEARTBEAT_MS,
  storeStallMs: 500,
  stopWaitMs: 1500,
  followerWaitMs: 2000,
  limits: { ...NO_RATE_LIMITS, eventsPerAddress: 1e6, roomsPerAddress: 5000 },
  timeouts: {
    ...NO_PAUSES,
    claimPause: 10,
    botTurn: 10,
    botDeadline: BOT_DEADLINE_MS,
    contributions: 1000,
    roundContributions: 1000,
    arrival: 2000,
    restartGrace: 2000,
    reconnectGrace: 1500,
    emptyRoom: 120_000,
  },
};

export class Cluster {
  servers = [];
  /** Faults that struck while another lasted. */
  overlaps = 0;
  /** Holds every other folder, even that of a service which was interrupted as it was set up. */
  #folder = scratchFolder();
  #services = {};
  #starting;
  #closed = false;
  #lasting = 0;
  #servicesDown = 0;
  #outages = 0;
  #frozenWorkers = new Set();
  /** By target: a fault waits for the one before it there. */
  #turns = new Map();

  start(seed, died) {
    this.#starting = this.#start(seed, died);
    return this.#starting;
  }

  async #start(seed, died) {
    // PostgreSQL may run as another user.
    chmodSync(this.#folder, 0o755);
    Object.assign(process.env, {
      TMPDIR: this.#folder,
      // How long a server waits for the other's answer.
      COLYSEUS_PRESENCE_SHORT_TIMEOUT: 500,
      // Node would read them at each start, and nothing here uses TLS.
      NODE_EXTRA_CA_CERTS: "",
    });
    this.#services.postgres = await startPostgres();
    this.#services.redis = await startRedis();
    this.place = await scratchDatabase();
    const common = { ...this.place, ...SERVER_OPTIONS, redisUrl: this.#services.redis.url };
    for (const number of [1, 2]) {
      const options = { ...common, seed: `${seed} server ${number}`, port: await freePort() };
      this.servers.push(Object.assign(new WatchedServer(), { options, died }));
    }
    await Promise.all(this.servers.map((server) => this.#revive(server)));
  }

  /** Resolves once it is over, and what it struck is running again. `struck` is called as it begins. */
  async suffer(fault, struck) {
    await sleep(fault.after);
    const { target, server } = fault;
    const key = target === "server" ? server : target;
    const turn = (this.#turns.get(key) ?? Promise.resolve()).then(async () => {
      const pid = target === "worker" && (await this.#findWorker(server));
      if (this.#lasting++ > 0) this.overlaps++;
      struck();
      const undo = pid ? this.#strikeWorker(pid, fault.signal) : await this.#strike(fault);
      await sleep(fault.lasts);
      await undo();
      this.#lasting--;
    });
    this.#turns.set(key, turn);
    await turn;
  }

  async whileServersAreStopped(work) {
    await Promise.all(this.servers.map((server) => server.stop()));
    await work();
    await Promise.all(this.servers.map((server) => this.#revive(server)));
  }

  /** Whatever state it is in. Nothing starts after this. */
  async close() {
    this.#closed = true;
    await this.#starting?.catch(() => {});
    const servers = this.servers.filter(({ child }) => child);
    for (const pid of [...this.#frozenWorkers, ...servers.flatMap((server) => server.workers())])
      signalWorker(pid, "SIGKILL");
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    await Promise.all(Object.values(this.#services).map((service) => service.stop()));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** Gives the way to undo it. */
  async #strike({ target, signal, server: number }) {
    if (target !== "server") return this.#strikeService(this.#services[target], signal);
    const server = this.servers[number];
    if (signal === "SIGSTOP") {
      server.child.kill(signal);
      return () => server.child.kill("SIGCONT");
    }
    await server.stop(signal);
    return () => this.#revive(server);
  }

  /** Of that server, or else of the other. */
  async #findWorker(number) {
    const servers = number ? this.servers.toReversed() : this.servers;
    const pid = await waitFor(() => !this.#closed && servers.flatMap((server) => server.workers())[0]);
    if (!pid) throw new Error("No bot's worker was running");
    return pid;
  }

  #strikeWorker(pid, signal) {
    signalWorker(pid, signal);
    if (signal === "SIGSTOP") this.#frozenWorkers.add(pid);
    return () => this.#frozenWorkers.delete(pid) && signalWorker(pid, "SIGCONT");
  }

  async #strikeService(service, signal) {
    this.#servicesDown++;
    this.#outages++;
    await service.halt(signal);
    return async () => {
      if (!this.#closed) await service.start();
      this.#servicesDown--;
    };
  }

  /** As a supervisor would. A server may refuse to start only if a service went away meanwhile. */
  async #revive(server) {
    for (;;) {
      await waitFor(() => this.#servicesDown === 0 || this.#closed);
      if (this.#closed) return;
      const outages = this.#outages;
      try {
        return await server.restart();
      } catch (error) {
        if (this.#outages === outages || server.child.exitCode === null) throw error;
      }
    }
  }
}

/** False if it has gone: its server may have ended it first. */
function signalWorker(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
