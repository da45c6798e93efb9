import { execFileSync } from "node:child_process";

/** The package as users get it: the test loader's wrappers would slow it down. */
export function built(module = "shared/index.js") {
  execFileSync(process.execPath, ["scripts/setup.js", "--build"]);
  return import(`../../dist/${module}`);
}

/** Cases a second, on the first pass and as the median of two seconds of passes. `work` returns a number. */
export function rate(cases, work) {
  const rates = [];
  const totals = new Set();
  for (const end = performance.now() + 2000; rates.length < 5 || performance.now() < end; ) {
    const start = performance.now();
    let total = 0;
    for (const item of cases) total += work(item);
    rates.push((1000 * cases.length) / (performance.now() - start));
    totals.add(total);
  }
  if (totals.size > 1) throw new Error("Two passes gave different answers");
  return { first: rates[0], steady: rates.toSorted((a, b) => a - b)[rates.length >> 1] };
}

/** If the variable names a program, runs it on the same work. It must print its own cases a second. */
export function peerRate(variable, args, ours) {
  if (!process.env[variable]) return "";
  const theirs = Number(execFileSync(process.env[variable], args, { encoding: "utf8" }));
  return `; peer ${theirs.toFixed(0)}, ratio ${(ours / theirs).toFixed(2)}`;
}
