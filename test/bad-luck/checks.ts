// What must hold once the faults have stopped. Each check gives its problems, in words.
import { checkRecord } from "../../shared/checker/check-record.ts";
import { whyNotExtended } from "../../shared/checker/log-checks.ts";
import { GrowingTree } from "../../shared/proof/merkle.ts";
import { canonical, hasGoodSignature } from "../../shared/proof/signature.ts";
import { isFailure } from "../../shared/proof/verify.ts";
import { hashOfLeaf, leafOf } from "../../shared/proof/wall-log.ts";
import { contentsOf } from "../support/database.ts";
import { lostSightings } from "./sightings.ts";
import { PATIENCE_MS, waitFor } from "./waiting.ts";

const rowsOf = async (place, table) =>
  (await contentsOf(place, [table]))[table].map((row) => JSON.parse(row));

/** By id: every game in the database, as the servers give it. */
export async function fetchRecords({ site }, place) {
  const records = new Map();
  for (const { id } of await rowsOf(place, "games")) records.set(id, await site.ask(`/games/${id}`));
  return records;
}

/** Waits for rooms to close and followers to catch up. A room whose opening was never answered is left to time out. */
export async function unsettled({ tables }, place, limitMs = PATIENCE_MS) {
  const known = new Set(tables.map(({ roomId }) => roomId));
  let problems;
  const isSettled = async () => {
    const hands = (await rowsOf(place, "games")).reduce((sum, game) => sum + game.hands_played, 0);
    const rooms = (await rowsOf(place, "rooms")).filter(({ id }) => known.has(id));
    const followers = (await rowsOf(place, "followers")).filter(({ seq }) => Number(seq) !== hands);
    problems = [
      ...rooms.map(({ id }) => `room ${id} is still open`),
      ...followers.map(({ name, seq }) => `the follower "${name}" is at hand ${seq} of ${hands}`),
    ];
    return problems.length === 0;
  };
  await waitFor(isSettled, limitMs, 250);
  return problems;
}

export async function unfinished({ site, tables, events }, records) {
  const problems = tables
    .filter(({ gameId }) => !records.has(gameId))
    .map(({ label }) => `"${label}" has no game`);
  for (const { id, status, rules, hands } of records.values()) {
    if (status !== "finished" || hands.length !== rules.hands)
      problems.push(`game ${id} is ${status}, with ${hands.length} of ${rules.hands} hands`);
    // Players answer at once, and stand-ins move for those who are away.
    if (hands.some(({ by }) => by.includes("timeout")))
      problems.push(`game ${id} stood still until a player's clock ran out`);
  }
  for (const { label, path, entrants } of events) {
    const { status, played, rounds, standings } = await site.ask(path);
    if (status !== "finished" || played.length !== rounds || standings.length !== entrants)
      problems.push(
        `"${label}" is ${status}, with ${played.length} of ${rounds} rounds and ${standings.length} of ${entrants} entrants`,
      );
  }
  return problems;
}

export function lostMoves({ tables }, records) {
  return tables.flatMap(({ label, gameId, players }) => {
    const lost = lostSightings(records.get(gameId) ?? { hands: [] }, players);
    return lost.map(
      ({ player, hand, action }) =>
        `"${label}", hand ${hand}: the record lacks ${action ? `"${action}" by` : "a view shown to"} player ${player}`,
    );
  });
}

/** `fingerprint` is the one that the servers gave before the first fault. */
export function unverified(records, fingerprint) {
  return [...records.values()].flatMap((record) =>
    checkRecord(record, { fingerprint })
      .findings.filter(isFailure)
      .map(({ hand, detail }) => `game ${record.id}, hand ${hand}: ${detail}`),
  );
}

export async function logProblems({ site, checkpoints }, records) {
  const { checkpoint: last } = await site.ask("/log");
  const problems = [];
  for (const seen of [...checkpoints.values(), last]) {
    const why = await whyNotExtended((path) => site.ask(path), seen, last);
    if (why) problems.push(why.message);
    if (!hasGoodSignature("checkpoint", seen) || seen.signature.key !== last.signature.key)
      problems.push(`the checkpoint of size ${seen.size} is not signed by the server's key`);
  }
  const hands = [...records.values()].flatMap((record) => record.hands);
  const unlogged = new Set(hands.map(({ wall }) => canonical(leafOf(wall))));
  const tree = new GrowingTree();
  for (let leaves; leaves?.length !== 0; ) {
    ({ leaves } = await site.ask(`/log/leaves?start=${tree.size}`));
    for (const leaf of leaves) {
      if (!unlogged.delete(canonical(leaf)))
        problems.push(`leaf ${tree.size} is a repeat, or no record's wall`);
      tree.append(hashOfLeaf(leaf));
    }
  }
  if (unlogged.size > 0) problems.push(`${unlogged.size} revealed walls are not in the log`);
  if (tree.root !== last.root) problems.push("the leaves do not give the last checkpoint's root");
  return problems;
}

/** A line with `err` is an exception inside a room, which no fault excuses. */
export function badLines(log) {
  const isGood = (line) => {
    try {
      const { level, err } = JSON.parse(line);
      return level !== undefined && err === undefined;
    } catch {
      return false;
    }
  };
  return log.split("\n").filter((line) => line && !isGood(line));
}
