// Opens a database and dies by SIGKILL inside a transaction: `migration STEP`, or `follower STEP`.
import { auditFollower } from "../../dist/server/audit/follower.js";
import { openDatabase } from "../../dist/server/store/database.js";
import { FollowerRunner } from "../../dist/server/store/follower.js";
import { HAND_LOG } from "../../dist/server/store/migrations/hand-log.js";

const [place, task, lastStep] = [JSON.parse(process.argv[2]), process.argv[3], Number(process.argv[4])];
let steps = 0;
function step() {
  if (++steps === lastStep) process.kill(process.pid, "SIGKILL");
}

if (task === "migration") {
  const { up } = HAND_LOG;
  const afterEachStatement = {
    transformQuery: ({ node }) => node,
    transformResult: ({ result }) => step() ?? result,
  };
  HAND_LOG.up = (db) => up(db.withPlugin(afterEachStatement));
}
const db = await openDatabase(place);
if (task === "follower") {
  // A write is compiled when its turn comes, which is after the cursor has moved and the writes before it are made.
  const beforeEach = (write) => ({ compile: () => step() ?? write.compile() });
  const follow = async (...batch) => (await auditFollower.follow(...batch)).map(beforeEach);
  const services = { db, reader: db, logger: console, followerWaitMs: 120_000 };
  await new FollowerRunner({ ...auditFollower, follow }, services).caughtUp();
}
await db.destroy();
