// The real server as a process of its own, with the options that only tests may set. Prints its URL.
import { pino } from "pino";
import { startServer } from "../../dist/server/server.js";
import { seededEntropy } from "./entropy.js";

const { seed, logLevel = "error", ...options } = JSON.parse(process.argv[2]);
const logger = pino({ level: logLevel }, pino.destination(2));
const server = await startServer({ host: "127.0.0.1", logger, entropy: seededEntropy(seed), ...options });
process.once("SIGTERM", () => server.close().then(() => process.exit()));
// The test that started this has gone.
process.once("disconnect", () => process.exit());
process.send(server.url);
