import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/cli.ts";
import { apiOf, freePort, scratchFolder } from "../support/server.ts";

/** 127.0.0.1, written so that the server takes it for an address on a network. */
const BRIDGE = "0x7f000001";

test("with the image's settings, a server offers no address on the bridge for invite links", async () => {
  const [, PUBLIC_URL] = /^ENV PUBLIC_URL=(\S+)/m.exec(readFileSync("docker/Dockerfile", "utf8"));
  expect(readFileSync("docker/compose.yaml", "utf8")).toContain(`PUBLIC_URL:-${PUBLIC_URL}}`);
  const start = async (env) => {
    const [folder, port] = [scratchFolder(), await freePort()];
    const { greeting, stop } = await serve(folder, ["--host", BRIDGE, "--port", port], env);
    onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })));
    const { networkUrl } = await apiOf(`http://127.0.0.1:${port}`).get("/api/server");
    return { greeting, networkUrl };
  };
  expect(await Promise.all([start({ PUBLIC_URL }), start({ PUBLIC_URL: "" })])).toEqual([
    { greeting: expect.stringContaining("set PUBLIC_URL"), networkUrl: undefined },
    { greeting: expect.stringContaining(BRIDGE), networkUrl: expect.stringContaining(BRIDGE) },
  ]);
});
