import { fstatSync } from "node:fs";
import { isIP } from "node:net";
import { resolve } from "node:path";
import { isatty } from "node:tty";
import type { Command } from "commander";
import { z } from "zod";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { readLimits } from "../base/limits.ts";
import { type Addresses, isLocalUrl } from "../http/addresses.ts";
import { addAddressOptions, addressSchema, optional } from "./address-options.ts";
import { databaseFault } from "./open-data.ts";
import { dataOption } from "./options.ts";

const SHUTDOWN_MS = 8000;

const isProxy = (text: string): boolean =>
  /^(loopback|linklocal|uniquelocal)$/.test(text) || isIP(text.replace(/\/[1-9]\d{0,2}$/, "")) > 0;

const optionsSchema = addressSchema.extend({ data: z.string().min(1, "must not be empty") });
type ServeOptions = z.output<typeof optionsSchema>;

const environmentSchema = z
  .object({
    DATABASE_URL: optional(z.string().regex(/^postgres(ql)?:\/\//, "must start with postgres://")),
    REDIS_URL: optional(z.string().regex(/^rediss?:\/\//, "must start with redis://")),
    PUBLIC_ADDRESS: optional(
      z.string().regex(/^(?!.*:\/\/)\S*[^\s/]$/, "must be a path such as /server/1, or a host and path"),
    ),
    TRUST_PROXY: optional(
      z
        .string()
        .transform((list) => list.trim().split(/\s*,\s*/))
        .refine(
          (list) => list.every(isProxy),
          "must list addresses or ranges, such as 10.0.0.0/8, or say loopback",
        ),
    ),
    LOG_LEVEL: optional(z.enum(["debug", "info", "warn", "error"])),
  })
  .refine(
    ({ DATABASE_URL, REDIS_URL }) => DATABASE_URL || !REDIS_URL,
    "REDIS_URL needs DATABASE_URL too, since several servers must share one database",
  );

export function addServeCommand(program: Command): void {
  addAddressOptions(program.command("serve").description("run the server"))
    .addOption(dataOption())
    .addHelpText(
      "after",
      "\nAlso read: DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS, TRUST_PROXY, LOG_LEVEL and the XIPAI_MAX_ limits.",
    )
    .action((options: unknown) => serve(parseWith(optionsSchema, options)));
}

async function serve(options: ServeOptions): Promise<void> {
  const environment = parseWith(environmentSchema, { ...process.env });
  const limits = readLimits(process.env);
  // Loaded here, so that the other commands start quickly.
  const [{ startServer }, { pino }] = await Promise.all([import("../server.ts"), import("pino")]);
  // A slow reader must not hold up the tables, as it would through Node's stream. Nor may a full disk, for which pino's waits at exit.
  const log = fstatSync(2);
  const hasReader = log.isFIFO() || log.isSocket() || isatty(2);
  const destination = hasReader ? pino.destination(2).on("error", () => {}) : process.stderr;
  process.stdout.removeAllListeners("error").on("error", () => {});
  const logger = pino(
    { level: environment.LOG_LEVEL ?? "info", base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
    destination,
  );
  // Node would print these as plain text, in the middle of the log.
  process.removeAllListeners("warning").on("warning", ({ message }) => logger.warn(message));
  const server = await startServer({
    ...options,
    dataFolder: resolve(options.data),
    databaseUrl: environment.DATABASE_URL,
    redisUrl: environment.REDIS_URL,
    publicAddress: environment.PUBLIC_ADDRESS,
    trustedProxies: environment.TRUST_PROXY,
    limits,
    logger,
    displaced: () => process.exit(1),
  }).catch((error: unknown) => {
    throw explain(error, options, environment.DATABASE_URL !== undefined);
  });
  process.on("unhandledRejection", (error) =>
    logger.error({ stack: Object(error).stack }, "unhandled rejection"),
  );
  process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => {
    logger.fatal({ stack: Object(error).stack }, "the server has failed");
    process.exit(1);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      // All that a client has seen is stored already, so giving up on a slow shutdown loses nothing.
      setTimeout(() => process.exit(1), SHUTDOWN_MS);
      void server.close().then(() => process.exit());
    });
  }
  console.log(`${greeting(server, options)}\nThe fingerprint of its key is ${server.fingerprint}.`);
}

function greeting({ url, networkUrl }: Addresses, { publicUrl }: ServeOptions): string {
  if (isLocalUrl(publicUrl))
    return `Xipai is ready at ${publicUrl}\nTo invite other devices, open it by this computer's network address, or set PUBLIC_URL to that.`;
  const shared = publicUrl ?? networkUrl;
  if (shared)
    return `Xipai is ready at ${shared}\nOther devices can open that address, and invite links use it.`;
  const command = process.env.npm_lifecycle_event === "start" ? "npm start --" : "xipai serve";
  return `Xipai is ready at ${url}\nOnly this computer can reach it. To let other devices in: ${command} --host 0.0.0.0`;
}

function explain(error: unknown, { port, host, data }: ServeOptions, postgres: boolean): unknown {
  if (error instanceof XipaiError) return error;
  const { code, syscall, message, hostname } = error as NodeJS.ErrnoException & { hostname?: string };
  const refuse = (reason: string): XipaiError => new XipaiError("bad-input", reason);
  if (code === "EADDRINUSE") return refuse(`Port ${port} is in use. Choose another with --port.`);
  if (syscall === "listen" || hostname === host) return refuse(`Cannot listen on ${host}:${port} (${code}).`);
  if (postgres) return refuse(`Cannot use the database at DATABASE_URL: ${databaseFault(error)}.`);
  if (syscall === "mkdir" || code?.startsWith("SQLITE"))
    return refuse(`Cannot keep data in "${data}": ${message}.`);
  return error;
}
