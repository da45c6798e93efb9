/** The waits that a room cannot choose, in milliseconds. Its pace scales the first three. */
export interface Timeouts {
  /** After every discard and added kong, whether or not anyone can claim it. */
  readonly claimPause: number;
  /** The same, for one person among bots, who have nothing to learn from it. */
  readonly soloClaimPause: number;
  /** Before a bot or a stand-in takes its turn. */
  readonly botTurn: number;
  /** How long a bot may think before `greedy` moves in its place. */
  readonly botDeadline: number;
  /** How long a deal waits for commitments, and then again for values: enough for a slow phone on a slow line. */
  readonly contributions: number;
  /** The same, for the boards of an event's round. Pages hear of its start by asking every few seconds. */
  readonly roundContributions: number;
  /** How long clients that act out the deal can hold up its first move. */
  readonly deal: number;
  /** How long a result stays up for someone who does not press Continue. */
  readonly result: number;
  /** The least that a seat waits for its player, the clock permitting, before the stand-in plays at once. */
  readonly reconnectGrace: number;
  /** The same, for one person among bots. */
  readonly soloReconnectGrace: number;
  /** How long a rematch waits, from when it is first asked for, for someone who is away. */
  readonly rematch: number;
  /** How long a host can be away before someone who is there takes over. */
  readonly absentHost: number;
  /** After a restart, how long the clocks stand still for players to return. */
  readonly restartGrace: number;
  /** How long a table with fixed seats waits for its players before it deals without them. */
  readonly arrival: number;
  /** How long a room outlives its last player's connection. */
  readonly emptyRoom: number;
}

export const DEFAULT_TIMEOUTS: Timeouts = {
  claimPause: 700,
  soloClaimPause: 400,
  botTurn: 450,
  botDeadline: 3000,
  contributions: 5000,
  roundContributions: 6000,
  deal: 6500,
  result: 25_000,
  reconnectGrace: 15_000,
  soloReconnectGrace: 5 * 60_000,
  rematch: 30_000,
  absentHost: 90_000,
  restartGrace: 30_000,
  arrival: 60_000,
  emptyRoom: 10 * 60_000,
};
