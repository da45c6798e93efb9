// Sets up the trainer's environment from conda-forge if it must. Then "train" runs the trainer, and "check" its checks.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TRAINING = fileURLToPath(new URL("../training", import.meta.url));
const ENVIRONMENT = join(TRAINING, ".env");
const PYTHON = join(ENVIRONMENT, process.platform === "win32" ? "python.exe" : "bin/python");
const CHECKS = ["ruff check", "ruff format --check", "mypy", "pytest -q"];

/** @type {(command: string, args: string[], options: import("node:child_process").SpawnSyncOptions) => void} */
function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: "inherit", ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function setUp() {
  const [list, stamp] = [join(TRAINING, "packages.txt"), join(ENVIRONMENT, ".installed")];
  const wanted = readFileSync(list, "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  const manager = ["micromamba", "mamba", "conda"].find(
    (name) => spawnSync(name, ["--version"]).status === 0,
  );
  if (!manager) {
    console.error("The trainer needs micromamba, mamba or conda on the PATH. Playing needs none of them.");
    process.exit(1);
  }
  console.error(`Setting up the trainer in ${ENVIRONMENT}, which takes about 2 GB…`);
  rmSync(ENVIRONMENT, { recursive: true, force: true });
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(manager, ["create", "--yes", "--quiet", "--prefix", ENVIRONMENT, ...channel, "--file", list], {
    stdio: ["ignore", 2, 2],
  });
  writeFileSync(stamp, wanted);
}

/** @type {(args: string[]) => void} */
function train(args) {
  const env = { ...process.env, PYTHONPATH: TRAINING };
  const trainer = spawn(PYTHON, ["-m", "xipai_training", ...args], { stdio: "inherit", env });
  // Ctrl-C reaches the trainer by itself, and a second signal would cut its clearing up short.
  process.on("SIGINT", () => {}).on("SIGTERM", () => trainer.kill());
  trainer.on("exit", (code) => process.exit(code ?? 1));
}

const [task, ...args] = process.argv.slice(2);
setUp();
if (task === "check") for (const check of CHECKS) run(PYTHON, ["-m", ...check.split(" ")], { cwd: TRAINING });
if (task === "train") train(args);
