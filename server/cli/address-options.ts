// Where the server listens, and where people reach it.
import { type Command, Option } from "commander";
import { z } from "zod";

const badPort = "must be a whole number from 0 to 65535";

/** A variable that is set to nothing counts as not set. */
export const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((text) => text || undefined, schema.optional());

export const addressSchema = z.object({
  port: z.string().regex(/^\d+$/, badPort).transform(Number).pipe(z.int().max(65535, badPort)),
  host: z.string().min(1, "must not be empty"),
  publicUrl: optional(
    z
      .url({ protocol: /^https?$/, error: "must be an address such as https://mahjong.example.org" })
      .refine((url) => !URL.canParse(url) || new URL(url).pathname === "/", "must not have a path")
      .transform((url) => new URL(url).origin),
  ),
});
export type ServerAddress = z.output<typeof addressSchema>;

export const addAddressOptions = (command: Command): Command =>
  command
    .addOption(new Option("--port <number>", "port for pages, API and sockets").env("PORT").default("2567"))
    .addOption(
      new Option("--host <address>", "0.0.0.0 lets other devices in").env("HOST").default("127.0.0.1"),
    )
    .addOption(new Option("--public-url <url>", "address for invite links").env("PUBLIC_URL"));
