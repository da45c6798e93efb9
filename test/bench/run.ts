// npm run bench -- [NAME…]: speeds are ratios to a baseline in the same run, since only those carry over.
import { cpus } from "node:os";

const BENCHMARKS = [
  "core",
  "analysis",
  "search",
  "flowers",
  "referee",
  "tables",
  "event",
  "bots",
  "log",
  "frames",
  "memory",
  "lab",
  "rates",
  "ratings",
  "prices",
  "losses",
  "review",
  "people",
  "upgrade",
  "growth",
  "openings",
];
/** The first fills 53 GB, the second needs PostgreSQL, and the third plays thousands of hands. */
const ONLY_BY_NAME = ["growth", "openings", "flowers"];
const chosen =
  process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS.filter((name) => !ONLY_BY_NAME.includes(name));
if (!chosen.every((name) => BENCHMARKS.includes(name))) {
  console.error(`Choose from: ${BENCHMARKS.join(", ")}`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n# ${name}`);
  await (await import(`./${name}.ts`)).run();
}
process.exit();
