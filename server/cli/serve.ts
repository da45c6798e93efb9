import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { z } from "zod";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import type { Addresses } from "../http/addresses.ts";

const badPort = "must be a whole number from 0 to 65535";
const optionsSchema = z.object({
  port: z.string().regex(/^\d+$/, badPort).transform(Number).pipe(z.int().max(65535, badPort)),
  host: z.string().min(1, "must not be empty"),
  data: z.string().min(1, "must not be empty"),
  publicUrl: z
    .url({ protocol: /^https?$/, error: "must be an address such as https://mahjong.example.org" })
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === "/", "must not have a path")
    .transform((url) => new URL(url).origin)
    .optional(),
});
type ServeOptions = z.output<typeof optionsSchema>;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the server")
    .addOption(new Option("--port <number>", "port for pages, API and sockets").env("PORT").default("2567"))
    .addOption(
      new Option("--host <address>", "0.0.0.0 lets other devices in").env("HOST").default("127.0.0.1"),
    )
    .addOption(new Option("--data <folder>", "where games are kept").env("XIPAI_DATA").default("data"))
    .addOption(new Option("--public-url <url>", "address for invite links").env("PUBLIC_URL"))
    .action((options: unknown) => serve(parseWith(optionsSchema, options)));
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const [{ startServer }, { pino }] = await Promise.all([import("../server.ts"), import("pino")]);
  const logger = pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, pino.destination(2));
  const server = await startServer({ ...options, dataFolder: resolve(options.data), logger }).catch(
    (error: unknown) => {
      throw explain(error, options);
    },
  );
  process.on("unhandledRejection", (err) => logger.error({ err }, "unhandled rejection"));
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void server.close().then(() => process.exit()));
  }
  console.log(greeting(server, options));
}

function greeting({ url, networkUrl }: Addresses, { publicUrl }: ServeOptions): string {
  const shared = publicUrl ?? networkUrl;
  if (shared)
    return `Xipai is ready at ${shared}\nOther devices can open that address, and invite links use it.`;
  return (
    `Xipai is ready at ${url}\n` +
    "Only this computer can reach it. To let other devices in: npm start -- --host 0.0.0.0"
  );
}

function explain(error: unknown, { port, host, data }: ServeOptions): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  const refuse = (reason: string): XipaiError => new XipaiError("bad-input", reason);
  if (code === "EADDRINUSE") return refuse(`Port ${port} is in use. Choose another with --port.`);
  if (syscall === "listen" || syscall === "getaddrinfo")
    return refuse(`Cannot listen on ${host}:${port} (${code}).`);
  if (syscall === "mkdir" || code?.startsWith("SQLITE"))
    return refuse(`Cannot keep data in "${data}": ${message}.`);
  return error;
}
