// What a run prints about itself, as lines.
import { countWhere, sum } from "../../shared/base/lists.ts";
import { FAULTS } from "./plan.ts";

const WARNING = 40;

const counted = (count, what) => `${String(count).padStart(6)} ${what}`;
const timesIn = (items, item) => countWhere(items, (other) => other === item);

/** `struck` has the kind of each fault. */
export function summaryOf(day, records, struck, { overlaps, servers }) {
  const hands = [...records.values()].flatMap((record) => record.hands);
  const actors = hands.flatMap(({ by }) => by);
  const madeBy = ["player", "bot", "stand-in"].map((actor) => `${timesIn(actors, actor)} by ${actor}s`);
  const players = day.tables.flatMap((table) => table.players);
  const rejoins = sum(players.map(({ joins }) => Math.max(0, joins - 1)));
  const slowStops = sum(servers.map((server) => server.slowStops));
  return [
    `${struck.length} faults, ${overlaps} of them during another:`,
    ...Object.keys(FAULTS).map((kind) => counted(timesIn(struck, kind), kind)),
    `${day.events.length} events, ${records.size} games, ${hands.length} hands, ${rejoins} reconnections`,
    `${actors.length} moves: ${madeBy.join(", ")}`,
    `${day.movesBetweenFaults} of the players' moves came before or between the waves`,
    ...(slowStops > 0 ? [`${slowStops} times a server took over 8 s to stop`] : []),
  ];
}

/** Each warning and error of the servers, with how often it came. */
export function complaintsIn(servers) {
  const lines = servers.flatMap(({ log }) => log.split("\n")).flatMap(complaintOf);
  const kinds = [...new Set(lines)].sort();
  return kinds.length === 0
    ? []
    : ["The servers logged:", ...kinds.map((kind) => counted(timesIn(lines, kind), kind))];
}

function complaintOf(line) {
  try {
    const { level, msg, reason, stack, err } = JSON.parse(line);
    const why = reason ?? (stack ?? err?.stack)?.split("\n")[0];
    return level >= WARNING ? [[msg, why].filter(Boolean).join(": ")] : [];
  } catch {
    return [];
  }
}
