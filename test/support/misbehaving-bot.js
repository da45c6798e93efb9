// node misbehaving-bot.js HOW PIDFILE: passes its first request, and then misbehaves, with a child that would outlive it.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [how, pidFile] = process.argv.slice(2);
const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 100_000)"], {
  stdio: "ignore",
  detached: process.platform === "linux",
});
appendFileSync(pidFile, `${process.pid}\n${child.pid}\n`);

const answer = (text) => console.log(`${text}\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<`);
const flood = () => process.stdout.write("x".repeat(10_000), flood);
const MISDEEDS = { crash: () => process.exit(1), hang: () => {}, flood, illegal: () => answer("PLAY W1") };

createInterface({ input: process.stdin }).on("line", (line) => {
  if (line.startsWith("0 ")) answer("PASS");
  else if (line.startsWith("1 ")) MISDEEDS[how]();
});
