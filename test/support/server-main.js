// The real server as a process of its own, with the options that only tests may set. Prints its URL.
import { pino } from "pino";
import { startServer } from "../../dist/server/server.js";
import { openReader } from "../../dist/server/store/database.js";
import { loadSigner } from "../../dist/server/store/server-key.js";
import { WallCeremony } from "../../dist/server/table/wall-ceremony.js";
import { seededEntropy } from "./entropy.js";

const { seed, logLevel = "error", wall, tricks, ...options } = JSON.parse(process.argv[2]);
if (wall) {
  // For hands too rare to find by seed. Browsers rightly say afterwards that this wall was not the promised one.
  const promised = WallCeremony.prototype.wall;
  WallCeremony.prototype.wall = function () {
    return { ...promised.call(this), ...wall };
  };
}
let signer;
for (const trick of tricks ? tricks.split(" ") : [])
  (await import("./tricks.js")).TRICKS[trick](() => signer);
const logger = pino({ level: logLevel }, pino.destination(2));
const starting = startServer({ host: "127.0.0.1", logger, entropy: seededEntropy(seed), ...options });
const server = await starting.catch(({ stack }) => {
  logger.fatal({ stack }, "cannot start");
  process.exit(1);
});
if (tricks) {
  const db = await openReader(options);
  signer = await loadSigner(db).finally(() => db.destroy());
}
process.once("SIGTERM", () => server.close().then(() => process.exit()));
// The test that started this has gone.
process.once("disconnect", () => process.exit());
process.send(server.url);
