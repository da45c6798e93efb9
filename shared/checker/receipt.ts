// A file of what one browser was promised and saw. docs/fairness.md describes it. It holds no token.
import { z } from "zod";
import { parseWith } from "../base/parse.ts";
import { RECEIPT_FORMAT } from "../formats/format.ts";
import { joinJson, tryJson } from "../formats/json-file.ts";
import { hasMoreParts } from "../formats/json-size.ts";
import type { Line } from "../formats/lines.ts";
import { refusal } from "../formats/reasons.ts";
import { gameRecordSchema, RECORD_FORMAT } from "../game/record.ts";
import { checkpointSchema } from "../proof/wall-log.ts";
import { witnessSchema } from "../proof/witness.ts";

const RECEIPT_VERSION = 1;
/** Room for the largest record, and for what was seen of it. */
const MAX_RECEIPT_LENGTH = 3_000_000;
const MAX_RECEIPT_PARTS = 150_000;

const receiptSchema = z.object({
  format: z.literal(RECEIPT_FORMAT),
  version: z.literal(RECEIPT_VERSION),
  game: gameRecordSchema.shape.id,
  hands: z.array(witnessSchema).max(16),
  /** The last checkpoint of the public log that the browser saw. */
  checkpoint: checkpointSchema.optional(),
  /** The last signed copy of the record that it was served, as it came. */
  record: z.unknown().optional(),
});
export type Receipt = z.output<typeof receiptSchema>;

export function receiptOf(content: Omit<Receipt, "format" | "version">): Receipt {
  return { format: RECEIPT_FORMAT, version: RECEIPT_VERSION, ...content };
}

/** An earlier signed copy of a record is a receipt of which nothing was seen. */
export function parseReceipt(json: unknown): Receipt {
  const { format, version, id, signature } = Object(json);
  if (format === RECORD_FORMAT && signature)
    return parseWith(receiptSchema, receiptOf({ game: id, hands: [], record: json }));
  if (format !== RECEIPT_FORMAT) throw refusal("bad-input", "not-a-receipt");
  if (typeof version === "number" && version > RECEIPT_VERSION) throw refusal("bad-input", "newer-receipt");
  return parseWith(receiptSchema, json);
}

export async function readReceipt(lines: AsyncIterable<Line>): Promise<Receipt> {
  const text = await joinJson(lines, MAX_RECEIPT_LENGTH);
  if (hasMoreParts(text, MAX_RECEIPT_PARTS))
    throw refusal("bad-input", "receipt-too-large", { limit: MAX_RECEIPT_PARTS });
  const json = tryJson(text);
  if (json === undefined) throw refusal("bad-input", "broken-receipt");
  return parseReceipt(json);
}
