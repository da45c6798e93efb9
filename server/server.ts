import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import { matchMaker, type Server } from "@colyseus/core";
import type { Logger } from "pino";
import { keyFingerprint } from "../shared/proof/fingerprint.ts";
import { explain } from "../shared/protocol/reasons.ts";
import { auditFollower } from "./audit/follower.ts";
import { AuditReports } from "./audit/reports.ts";
import { type Clock, systemClock } from "./base/clock.ts";
import { DEFAULT_LIMITS, type Limits, RateLimit } from "./base/limits.ts";
import { Metrics } from "./base/metrics.ts";
import { type Entropy, systemEntropy } from "./base/secrets.ts";
import { botsAtTables } from "./bots/at-tables.ts";
import { ClubReports } from "./clubs/reports.ts";
import { Admissions } from "./events/admissions.ts";
import { EventAudits } from "./events/audit.ts";
import { Desk } from "./events/desk.ts";
import { EventReports } from "./events/event-reports.ts";
import { OrderRelay } from "./events/order-relay.ts";
import { Organiser } from "./events/organiser.ts";
import { EventPolls } from "./events/polls.ts";
import { Presence } from "./events/presence.ts";
import { standingsFollower } from "./events/standings.ts";
import { type Addresses, addressesOf, isLocalUrl } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Gate } from "./http/gate.ts";
import { Enforcer } from "./operator/enforcer.ts";
import { Accounts } from "./people/accounts.ts";
import { Chats } from "./people/chat.ts";
import { profilesFollower } from "./people/follower.ts";
import { PeopleReports } from "./people/reports.ts";
import { Revocations } from "./people/revocations.ts";
import { startColyseus } from "./rooms/colyseus.ts";
import { Directory } from "./rooms/directory.ts";
import { RoomFailover } from "./rooms/room-failover.ts";
import { RoomRunner } from "./rooms/room-runner.ts";
import { BanList } from "./store/ban-list.ts";
import { type DatabasePlace, newCutOff, openDatabase, openForTables, openReader } from "./store/database.ts";
import { FollowerRunner } from "./store/follower.ts";
import { Journal } from "./store/journal.ts";
import { StoreProbe } from "./store/probe.ts";
import { saveAddress } from "./store/server-address.ts";
import { loadSigner } from "./store/server-key.ts";
import { lockForServer } from "./store/server-lock.ts";
import { DEFAULT_TIMEOUTS, type Timeouts } from "./table/timeouts.ts";
import { wallLogFollower } from "./wall-log/follower.ts";
import { WallLog } from "./wall-log/wall-log.ts";

export interface ServerOptions extends DatabasePlace {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly logger: Logger;
  readonly publicUrl?: string;
  readonly trustedProxies?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** With `databaseUrl`, makes this one server of several. */
  readonly redisUrl?: string;
  readonly publicAddress?: string;
  /** Called if another server takes the database, and with it every room. */
  readonly displaced?: () => void;
  readonly clock?: Clock;
  readonly timeouts?: Partial<Timeouts>;
  readonly entropy?: Entropy;
  readonly storeStallMs?: number;
  readonly followerWaitMs?: number;
  readonly heartbeatMs?: number;
  /** How long stopping waits for PostgreSQL. */
  readonly stopWaitMs?: number;
}

export interface RunningServer extends Addresses {
  /** Of the key that signs its promises, records and checkpoints. */
  readonly fingerprint: string;
  /** Resolves once all that has happened so far is stored. */
  idle(): Promise<void>;
  /** Stores every table as it stands, for the next start or another server to take up. */
  close(): Promise<void>;
}

const STOP_WAIT_MS = 5000;

/** Sockets, API and pages on one port. Colyseus keeps global state, so a process runs one server at a time. */
export async function startServer(given: ServerOptions): Promise<RunningServer> {
  // V8 would collect the whole heap every few seconds, each time that moves had added a tenth to it.
  setFlagsFromString("--heap-growing-percent=100");
  const connections = newCutOff();
  const options = { ...given, cutOff: connections.signal };
  const { host, publicUrl, redisUrl, logger, clock = systemClock, entropy = systemEntropy } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const timeouts = { ...DEFAULT_TIMEOUTS, ...options.timeouts };
  const gate = new Gate({ ...options, limits });
  const clustered = redisUrl !== undefined;
  const unlock = await lockForServer(options, clustered, () => {
    logger.error("another server has taken the database, so this one stops");
    options.displaced?.();
  }).catch((error: unknown) => {
    // pg leaves its socket open after some failures to sign in.
    connections.abort();
    throw error;
  });
  const db = await openDatabase(options, (news) => logger.info(news)).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  const signer = await loadSigner(db).catch(async (error: unknown) => {
    await db.destroy();
    await unlock();
    throw error;
  });
  const key = { publicKey: signer.publicKey, fingerprint: keyFingerprint(signer.publicKey) };
  const store = { ...options, db, reader: await openReader(options), metrics: new Metrics() };
  const tablesDb = await openForTables(options, db);
  const journal = new Journal({ ...store, db: tablesDb });
  const audit = new FollowerRunner(auditFollower, store);
  const standings = new FollowerRunner(standingsFollower, store);
  const walls = new FollowerRunner(wallLogFollower, store);
  const profiles = new FollowerRunner(profilesFollower, store);
  const followers = [audit, standings, walls, profiles];
  const { bots, close: closeBots } = botsAtTables(timeouts.botDeadline);
  const runner = new RoomRunner();
  const services = {
    ...store,
    bans: new BanList(store.reader),
    bots,
    botFailureLines: new RateLimit(0.1, 10),
    clock,
    entropy,
    journal,
    limits,
    runner,
    signer,
    timeouts,
    serverId: randomUUID(),
  };
  const failover = new RoomFailover({ ...services, db: tablesDb, clustered });
  const revocations = new Revocations(services);
  const orderRelay = new OrderRelay(services);
  const events = {
    eventReports: new EventReports(store.reader, standings),
    presence: new Presence(services),
  };
  const enforcer = new Enforcer(services);
  addGauges(store.metrics, journal, followers);

  let stage: "starting" | "running" | "stopping" = "starting";
  const port = (): number => (http.address() as AddressInfo).port;
  const addresses = (): Addresses => addressesOf(host, port());
  const http = createServer(
    createApp({
      ...services,
      gate,
      directory: new Directory(services),
      organiser: new Organiser({ ...services, standings }),
      ...events,
      polls: new EventPolls(events.eventReports, clock),
      admissions: new Admissions(services),
      desk: new Desk({ ...services, ...events, standings }),
      clubReports: new ClubReports(store.reader, standings),
      eventAudits: new EventAudits(store.reader, events.eventReports),
      auditReports: new AuditReports(store.reader, audit),
      wallLog: new WallLog(store.reader, walls, signer),
      accounts: new Accounts(services),
      chats: new Chats(services),
      peopleReports: new PeopleReports(store.reader, profiles, audit),
      profiles,
      revocations,
      enforcer,
      followers,
      storeProbe: new StoreProbe(services),
      info: () => ({
        publicUrl,
        networkUrl: isLocalUrl(publicUrl) ? undefined : addresses().networkUrl,
        ...key,
        limits,
      }),
      unready: () =>
        stage === "running"
          ? (journal.failing && explain("store-failing")) || undefined
          : explain(`server-${stage}`),
    }),
  );

  let colyseus: Server | undefined;
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= shutDown());
  const shutDown = async (): Promise<void> => {
    stage = "stopping";
    // All that a client has seen is stored already, so giving up loses nothing.
    const giveUp = setTimeout(() => {
      if (options.databaseUrl) logger.warn("the store does not answer, so the server stops without it");
      connections.abort();
    }, options.stopWaitMs ?? STOP_WAIT_MS);
    // An erasure or a renaming may be long, and the next server takes it up.
    void revocations.stop();
    void enforcer.stop();
    await orderRelay.stop();
    await failover.stop();
    await colyseus?.gracefullyShutdown(false);
    await closeBots();
    await journal.close();
    await failover.resign();
    http.close().closeAllConnections();
    await Promise.all(followers.map((follower) => follower.stop()));
    for (const database of new Set([store.reader, tablesDb, db])) await database.destroy();
    await unlock();
    clearTimeout(giveUp);
  };
  try {
    // The port comes first: a server that cannot have it must not take any rooms.
    await once(http.listen(options.port, host), "listening");
    const { url, networkUrl = url } = addresses();
    const cluster = redisUrl
      ? { redisUrl, publicAddress: options.publicAddress ?? new URL(networkUrl).host }
      : undefined;
    colyseus = await startColyseus(http, (request) => gate.admitSocket(request), services, cluster);
    await saveAddress(db, { host, port: port(), publicUrl });
    await failover.start();
    await revocations.start();
    await orderRelay.start();
    await enforcer.start();
  } catch (error) {
    await close();
    throw error;
  }
  for (const follower of followers) follower.start();
  stage = "running";
  return { ...addresses(), fingerprint: key.fingerprint, idle: () => journal.idle(), close };
}

function addGauges(metrics: Metrics, journal: Journal, followers: readonly FollowerRunner[]): void {
  const { stats } = matchMaker;
  metrics.gauge("xipai_rooms", "Rooms that this process runs", () => stats.local.roomCount);
  metrics.gauge("xipai_connections", "Clients in those rooms", () => stats.local.ccu);
  metrics.gauge("xipai_store_failing", "1 while the journal cannot be written", () =>
    Number(journal.failing),
  );
  metrics.gauge("xipai_followers_behind", "Hands that the slowest follower has still to take in", () =>
    Math.max(...followers.map(({ behind }) => behind)),
  );
}
