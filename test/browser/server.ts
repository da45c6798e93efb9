// The real server with seeded walls and short pauses, as a process of its own. Prints its URL.
import { NO_PAUSES, testServer } from "../support/server.ts";

const server = await testServer({
  seed: process.argv[2],
  pace: { ...NO_PAUSES, claimPause: 30, soloClaimPause: 10, botTurn: 10 },
});
process.once("SIGTERM", () => server.close().then(() => process.exit()));
console.log(server.url);
