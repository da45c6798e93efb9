// What a server does unasked, from the build, on a database with no server: each part can then be timed alone.
const fromBuild = (module) => import(`../../dist/server/${module}.js`);

const FOLLOWERS = {
  "audit/follower": "auditFollower",
  "events/standings": "standingsFollower",
  "wall-log/follower": "wallLogFollower",
  "people/follower": "profilesFollower",
};

export async function followersOf(db) {
  const { FollowerRunner } = await fromBuild("store/follower");
  const runnerOf = async ([module, name]) =>
    new FollowerRunner((await fromBuild(module))[name], { db, reader: db, logger: console });
  return Promise.all(Object.entries(FOLLOWERS).map(runnerOf));
}

/** One pass of each, by name. */
export async function pollersOf(db, followers) {
  const [{ Revocations }, { OrderRelay }, { Enforcer }, { roomsToCheck }, { systemClock }] =
    await Promise.all(
      ["people/revocations", "events/order-relay", "operator/enforcer", "store/servers", "base/clock"].map(
        fromBuild,
      ),
    );
  const { BanList } = await fromBuild("store/ban-list");
  const runner = { rooms: async () => new Map(), room: async () => undefined };
  const services = {
    db,
    reader: db,
    runner,
    logger: console,
    clock: systemClock,
    bans: new BanList(db),
    serverId: "none",
  };
  const [revocations, relay, enforcer] = [Revocations, OrderRelay, Enforcer].map(
    (Kind) => new Kind(services),
  );
  return {
    "sign-outs and erasures": () => revocations.apply(),
    "tables' orders": () => relay.apply(),
    "operators' acts": () => enforcer.apply(),
    "rooms with no server": () => roomsToCheck(db, services.serverId, 0),
    "followers with nothing new": () => Promise.all(followers.map((follower) => follower.followToEnd())),
  };
}
