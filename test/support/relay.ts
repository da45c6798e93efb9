import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A way to a server on loopback that can fall silent, as a phone's network does: nothing passes, and nothing closes. */
export async function startRelay(url) {
  const directions = [];
  const relay = createServer((near) => {
    const far = connect(new URL(url).port, "127.0.0.1");
    directions.push([near, far], [far, near]);
    for (const [from, to] of directions.slice(-2)) from.on("error", () => to.destroy()).pipe(to);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    silence() {
      for (const [from, to] of directions) from.unpipe(to);
    },
    resume() {
      for (const [from, to] of directions) from.pipe(to);
    },
    close() {
      relay.close();
      for (const [socket] of directions) socket.destroy();
    },
  };
}
