// Debian's PostgreSQL, PgBouncer, Redis and nginx, each in a scratch folder on a free loopback port.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { freePort, scratchFolder } from "../support/server.ts";

const POSTGRES = "/usr/lib/postgresql";

function program(name) {
  const postgres = existsSync(POSTGRES)
    ? readdirSync(POSTGRES).map((version) => join(POSTGRES, version, "bin"))
    : [];
  const path = [...process.env.PATH.split(delimiter), "/usr/sbin", ...postgres]
    .map((folder) => join(folder, name))
    .find(existsSync);
  if (!path)
    throw new Error(
      `${name} was not found. On Debian: apt-get install postgresql pgbouncer redis-server nginx-light`,
    );
  return path;
}

/** `halt` ends its process, and `start` runs another on the same port and folder. `stop` is for good. */
async function launch(name, args, { folder, ready, signal = "SIGTERM", ...options }) {
  let child;
  let exited;
  const start = async () => {
    child = spawn(program(name), args, { cwd: folder, stdio: ["ignore", "ignore", "pipe"], ...options });
    exited = once(child, "exit");
    let log = "";
    child.stderr.on("data", (chunk) => {
      log += chunk;
    });
    for (
      let tries = 0;
      !(await ready().then(
        () => true,
        () => false,
      ));
      tries++
    ) {
      if (tries > 600 || child.exitCode !== null) throw new Error(`${name} did not start: ${log}`);
      await sleep(50);
    }
  };
  const halt = async (how = signal) => {
    child.kill(how);
    await exited;
  };
  const stop = async () => {
    await halt();
    rmSync(folder, { recursive: true, force: true });
  };
  await start().catch((error) => stop().then(() => Promise.reject(error)));
  return { start, halt, stop, signal: (name) => child.kill(name) };
}

const listens = (port) => async () => {
  const socket = connect(port, "127.0.0.1");
  await once(socket, "connect");
  socket.destroy();
};

export async function startRedis() {
  const port = await freePort();
  const redis = await launch("redis-server", ["--port", port, "--bind", "127.0.0.1", "--save", ""], {
    folder: scratchFolder(),
    ready: listens(port),
  });
  return { url: `redis://127.0.0.1:${port}`, ...redis };
}

/** With `dnsPort`, the servers keep their names, and are looked up there. */
export async function startNginx(port, serverPorts, dnsPort) {
  const folder = scratchFolder();
  const site = readFileSync("docker/nginx.conf", "utf8")
    .replace("listen 8080", `listen 127.0.0.1:${port}`)
    .replace("resolver 127.0.0.11", `resolver 127.0.0.1:${dnsPort ?? port}`)
    .replace(
      /(xipai(\d)):2567/g,
      (_, name, number) => `${dnsPort ? name : "127.0.0.1"}:${serverPorts[number - 1]}`,
    );
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join("\n");
  const main = readFileSync("docker/nginx-main.conf", "utf8").replace(
    /include .*/,
    () => `${paths}\n${site}`,
  );
  writeFileSync(join(folder, "nginx.conf"), `daemon off; master_process off; pid nginx.pid;\n${main}`);
  const nginx = await launch("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    folder,
    ready: listens(port),
  });
  return nginx.stop;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
function unprivileged() {
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

/** With its default settings. `url` leads through it to the same database. */
export async function startPgBouncer(databaseUrl, mode) {
  const [folder, port, url] = [scratchFolder(), await freePort(), new URL(databaseUrl)];
  chmodSync(folder, 0o755);
  const settings = [
    `[databases]\n* = host=127.0.0.1 port=${url.port} user=xipai\n[pgbouncer]`,
    `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = ${mode}\n`,
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), settings.join("\n"), { mode: 0o644 });
  const options = { folder, ready: listens(port), signal: "SIGKILL", ...unprivileged() };
  const { stop } = await launch("pgbouncer", ["pgbouncer.ini"], options);
  url.port = port;
  return { url: url.href, stop };
}

/** Sets `TEST_POSTGRES_URL`, from which `scratchDatabase` works. */
export async function startPostgres() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const user = unprivileged();
  chmodSync(folder, 0o777);
  execFileSync(
    program("initdb"),
    ["-D", "data", "-U", "xipai", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
    { cwd: folder, ...user },
  );
  process.env.TEST_POSTGRES_URL = `postgres://xipai@127.0.0.1:${port}`;
  const ready = async () => {
    const client = new pg.Client(`${process.env.TEST_POSTGRES_URL}/postgres`);
    await client.connect();
    await client.end();
  };
  // Tests kill processes and never the machine, so it need not wait for the disk.
  return launch("postgres", ["-D", "data", "-p", port, "-h", "127.0.0.1", "-k", "", "-c", "fsync=off"], {
    folder,
    ready,
    signal: "SIGINT",
    ...user,
  });
}

export default async function setUp() {
  return (await startPostgres()).stop;
}
