// How an answer may differ from the release's. Each function lists the differences that are not allowed.
import { hasGoodSignature } from "../../shared/proof/signature.ts";

const show = (value) => JSON.stringify(value)?.slice(0, 200);
const changed = (place, old, now) => `${place}: was ${show(old)}, is ${show(now)}`;
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

const isProbability = (value) => typeof value === "number" && value >= 0 && value <= 1;
const isDay = (value) => /^\d{4}-\d\d-\d\d$/.test(value);

/** The last digits of a power or a logarithm depend on the version of Node. */
const isNear = (old, now) =>
  typeof old === "number" &&
  typeof now === "number" &&
  !Number.isInteger(old) &&
  Math.abs(now - old) <= 1e-12 * Math.abs(old);

/** A record is signed as it is served, so one that gains a field gets another signature. */
const isSignedAnew = (old, now) =>
  old.signature && old.signature.value !== now.signature?.value && hasGoodSignature("record", now);

/**
 * An object may gain fields. A series' probabilities may change, and so the tests that it fails: the first release's
 * held for one look only, and for fewer tests. Its verdict must stand. A device's day of last use becomes today.
 */
export function jsonChanges(old, now, place = "$") {
  if (/series\.probabilities\.\w+$/.test(place) && isProbability(now)) return [];
  if (place.endsWith("series.failed") && Array.isArray(now) && old.length > 0 === now.length > 0) return [];
  if (place.endsWith(".usedOn") && isDay(now)) return [];
  if (Array.isArray(old) && Array.isArray(now)) {
    if (old.length !== now.length) return [changed(`${place}.length`, old.length, now.length)];
    return old.flatMap((item, index) => jsonChanges(item, now[index], `${place}[${index}]`));
  }
  if (isObject(old) && isObject(now)) {
    const kept = isSignedAnew(old, now) ? { ...old, signature: { key: old.signature.key } } : old;
    return Object.keys(kept).flatMap((key) => jsonChanges(kept[key], now[key], `${place}.${key}`));
  }
  return old === now || isNear(old, now) ? [] : [changed(place, old, now)];
}

function lineChanges(old, now, keeps) {
  const [before, after] = [old.split("\n"), now.split("\n")];
  if (before.length !== after.length) return [changed("lines", before.length, after.length)];
  return before.flatMap((line, index) =>
    keeps(line, after[index]) ? [] : changed(`line ${index + 1}`, line, after[index]),
  );
}

const sameLine = (old, now) => old === now;
/** A row may gain columns at its end. */
const sameRow = (old, now) => old === now || (old.endsWith("\r") && now.startsWith(`${old.slice(0, -1)},`));

/** As in JSON, a series' probabilities may change. */
function withoutProbabilities(csv) {
  const names = csv.split("\r\n")[0].split(",");
  if (!names.includes("p_energy")) return csv;
  const blank = (cell, column) =>
    names[column]?.startsWith("p_") && cell !== "" && isProbability(Number(cell)) ? "p" : cell;
  return csv
    .split("\r\n")
    .map((row) => row.split(",").map(blank).join())
    .join("\r\n");
}

/** Takes two of `{status, type, disposition, body}`. */
export function answerChanges(old, now) {
  const headers = ["status", "type", "disposition"].flatMap((key) => jsonChanges(old[key], now[key], key));
  if (headers.length > 0) return headers;
  if (old.type.startsWith("text/csv"))
    return lineChanges(withoutProbabilities(old.body), withoutProbabilities(now.body), sameRow);
  if (!old.type.startsWith("application/json")) return lineChanges(old.body, now.body, sameLine);
  const [before, after] = [JSON.parse(old.body), JSON.parse(now.body)];
  // Programs may depend on a refusal's code, and not on its message.
  return jsonChanges(old.status < 400 ? before : { code: before.code }, after);
}
