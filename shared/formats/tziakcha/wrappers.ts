// tziakcha's record of one hand is a "step". The site, and the tools that save from it, wrap it in several ways.
import { fromBase64any } from "@exodus/bytes/base64.js";
import { XipaiError } from "../../base/errors.ts";
import { countWhere } from "../../base/lists.ts";
import { unzlib } from "../bytes.ts";
import { tryJson } from "../json-file.ts";
import { refusal } from "../reasons.ts";

/** The longest hand takes under 20,000. */
const MAX_STEP_BYTES = 200_000;

const STEP_FIELDS = ["w", "d", "a", "p", "g", "y"];

export interface Entry {
  /** The site's names for the hand and for its game, where they were saved. */
  readonly id?: string;
  readonly game?: string;
  readonly json: unknown;
}

/** One that has lost a field or two is still known for what it is. */
const isBareStep = (json: unknown): boolean =>
  json instanceof Object && countWhere(STEP_FIELDS, (field) => field in json) >= STEP_FIELDS.length - 2;

function holdsStep(json: unknown): boolean {
  if (!(json instanceof Object)) return false;
  const { step, script, wall, tiles = wall } = Object(json);
  return isBareStep(json) || isBareStep(step) || (typeof script === "string" && tiles === undefined);
}

export function isTziakcha(json: unknown): boolean {
  const { records } = Object(json);
  return Array.isArray(records) ? records.some(holdsStep) : holdsStep(json);
}

const nameIn = (value: unknown): string | undefined =>
  typeof value === "string" && /^[\w-]{1,40}$/.test(value) ? value : undefined;

/** The hands of a game, or the one hand. */
export function* entriesIn(json: unknown): Generator<Entry> {
  const { records, sessionId, id: gameId = sessionId } = Object(json);
  const isGame = Array.isArray(records);
  for (const entry of isGame ? records : [json]) {
    const { id, belongs = isGame ? gameId : undefined } = Object(entry);
    yield { id: nameIn(id), game: nameIn(belongs), json: entry };
  }
}

export async function unwrap({ json }: Entry): Promise<unknown> {
  const { step, script } = Object(json);
  if (step instanceof Object) return step;
  if (typeof script !== "string") return json;
  const unpacked = tryJson((await unpack(script)).replaceAll("\0", ""));
  if (unpacked === undefined) throw refusal("bad-record", "damaged-script");
  return unpacked;
}

async function unpack(script: string): Promise<string> {
  const tooLarge = (): XipaiError => refusal("bad-record", "script-too-large", { limit: MAX_STEP_BYTES });
  if (script.length > 2 * MAX_STEP_BYTES) throw tooLarge();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  try {
    for await (const chunk of unzlib(fromBase64any(script.replace(/\s/g, "")))) {
      size += chunk.length;
      if (size > MAX_STEP_BYTES) break;
      text += decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    if (!(error instanceof XipaiError || error instanceof SyntaxError)) throw error;
    throw refusal("bad-record", "damaged-script");
  }
  if (size > MAX_STEP_BYTES) throw tooLarge();
  return text;
}
