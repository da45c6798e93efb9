// Requests to a server that nobody vouches for: it may be slow, endless, or not Xipai at all.
import { text } from "node:stream/consumers";
import { XipaiError } from "../../shared/base/errors.ts";
import type { AskServer } from "../../shared/checker/log-checks.ts";
import { tryJson } from "../../shared/formats/json-file.ts";

export const ANSWER_SECONDS = 10;
/** Four times a full page of leaves. */
export const MAX_ANSWER_BYTES = 2_000_000;

export const isUrl = (text: string): boolean => /^https?:\/\//i.test(text);

/** Any address of the server will do, such as that of a game. */
export function serverAt(address: string, seconds = ANSWER_SECONDS): AskServer {
  if (!URL.canParse(address)) throw new XipaiError("bad-input", `"${address}" is not a valid address.`);
  const { origin } = new URL(address);
  return async (path) => {
    const url = `${origin}/api${path}`;
    const refuse = (cause: string): XipaiError => new XipaiError("unavailable", `${url} ${cause}.`);
    try {
      const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(seconds * 1000) });
      if (!response.ok) {
        await response.body?.cancel();
        throw refuse(describeStatus(response));
      }
      const json = tryJson(await text(capped(response.body ?? [], refuse)));
      if (json === undefined) throw refuse("did not answer with JSON, as a Xipai server would");
      return json;
    } catch (error) {
      if (error instanceof XipaiError) throw error;
      const { name, cause } = Object(error);
      if (name === "TimeoutError") throw refuse(`did not finish its answer within ${seconds} seconds`);
      throw refuse(`cannot be read (${cause?.code ?? cause?.message ?? name})`);
    }
  };
}

async function* capped(
  chunks: AsyncIterable<Uint8Array> | Uint8Array[],
  refuse: (cause: string) => XipaiError,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MAX_ANSWER_BYTES) throw refuse(`answered with more than ${MAX_ANSWER_BYTES / 1e6} MB`);
    yield chunk;
  }
}

function describeStatus({ status, headers }: Response): string {
  const location = headers.get("location") ?? "";
  if (isUrl(location) && URL.canParse(location))
    return `redirects to ${new URL(location).origin}. If that is the server, give its address`;
  if (status === 404) return "was not found. That is no Xipai server, or one from before the public log";
  return `answered with status ${status}`;
}
