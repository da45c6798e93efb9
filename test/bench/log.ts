// The public log of walls: what a proof costs as the log grows, and an audit of the whole of it. WALLS sets the size.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { ENTRY, serve } from "../support/cli.ts";
import { hexOf } from "../support/record.ts";
import { keyOf } from "../support/seeded.ts";
import { scratchDatabase } from "../support/server.ts";
import { percentile } from "./load.ts";
import { built } from "./measure.ts";

const SIZES = [1000, Number(process.env.WALLS ?? 1_000_000)];
const BATCH = 1000;
const PROOFS = 1000;

async function growTo(db, from, size) {
  const { appendLeaves } = await built("server/wall-log/follower.js");
  const { buildWall } = await built();
  const { formatWall } = await built("shared/tiles/notation.js");
  const leafAt = (place) => {
    const { tiles, dice } = buildWall(keyOf(place), { mode: "rng", version: 1 }, true);
    return {
      commitment: hexOf(`wall ${place}`),
      shuffle: "rng 1",
      tiles: formatWall(tiles),
      dice,
      used: 2,
      leftOut: 0,
    };
  };
  for (let start = from; start < size; start += BATCH) {
    const leaves = Array.from({ length: Math.min(BATCH, size - start) }, (_, index) => leafAt(start + index));
    const writes = await appendLeaves(leaves, db);
    await db.transaction().execute(async (db) => {
      for (const write of writes) await db.executeQuery(write);
    });
  }
}

/** The median time over HTTP, and the longest proof, for places all over the log. */
async function timeProofs(url, size, pathFor) {
  const [times, lengths] = [[], []];
  for (let count = 0; count < PROOFS; count++) {
    const start = performance.now();
    const answer = await (
      await fetch(`${url}/api/log/${pathFor(keyOf(count).readUInt32LE() % size)}`)
    ).json();
    times.push(performance.now() - start);
    lengths.push((answer.inclusion ?? answer).proof.length);
  }
  return { median: percentile(times, 0.5), hashes: Math.max(...lengths) };
}

export async function run() {
  const { openDatabase, sqlitePath } = await built("server/store/database.js");
  const place = await scratchDatabase();
  const medians = [];
  for (const [index, size] of SIZES.entries()) {
    const db = await openDatabase(place);
    await growTo(db, SIZES[index - 1] ?? 0, size).finally(() => db.destroy());
    const server = await serve(place.dataFolder, [], { XIPAI_MAX_REQUESTS_PER_SECOND: "1000000" });
    const proofs = {
      inclusion: await timeProofs(
        server.url,
        size,
        (at) => `inclusion?commitment=${hexOf(`wall ${at}`)}&size=${size}`,
      ),
      consistency: await timeProofs(server.url, size, (at) => `consistency?from=${at}&to=${size}`),
    };
    medians.push(proofs);
    for (const [name, { median, hashes }] of Object.entries(proofs)) {
      const ratio = median / medians[0][name].median;
      console.log(
        `${size} walls, ${name}: ${median.toFixed(2)} ms, ratio ${ratio.toFixed(2)}; up to ${hashes} hashes`,
      );
    }
    if (index > 0) {
      const start = performance.now();
      const [status] = await once(
        spawn(process.execPath, [ENTRY, "audit", server.url], { stdio: "ignore" }),
        "exit",
      );
      const perWall = statSync(sqlitePath(place.dataFolder)).size / size;
      const perSecond = (1000 * size) / (performance.now() - start);
      console.log(
        `audit URL: exit ${status}, ${perSecond.toFixed(0)} walls a second; ${perWall.toFixed(0)} bytes a wall`,
      );
    }
    await server.stop();
  }
  place.remove();
}
