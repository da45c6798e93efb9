import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { lockPostgres } from "../../../server/store/server-lock.ts";

/** In PostgreSQL's protocol: a letter, a length that counts itself, and a body. */
function message(type, body) {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

test("a PostgreSQL that shuts down just as the lock connects does not end the process", async () => {
  const [accepted, ready] = [message("R", "\0\0\0\0"), message("Z", "I")];
  const shutDown = message("E", "SFATAL\0C57P01\0Mterminating connection\0\0");
  const postgres = createServer((socket) =>
    socket.on("error", () => {}).once("data", () => socket.end(Buffer.concat([accepted, ready, shutDown]))),
  );
  await once(postgres.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void postgres.close());
  const databaseUrl = `postgres://xipai@127.0.0.1:${postgres.address().port}/xipai`;
  // An error that nobody hears would fail the whole run.
  await expect(lockPostgres({ databaseUrl }, true, () => {})).rejects.toThrow("not queryable");
});
