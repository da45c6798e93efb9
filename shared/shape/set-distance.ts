import { COPIES, type Counts, copiesOf, HONOR_SUIT, type Suit } from "../tiles/tile.ts";

// A goal is a number of sets, with or without the pair: index 2 × sets + pair.
const GOALS = 10;
const FAR = 99;
const SUIT_PATTERNS = 5 ** 9;
const HONOR_PATTERNS = 5 ** 7;

// One row of goals for each pattern of one suit, filled in on first use. Untouched rows cost no memory.
const rows = new Uint8Array((SUIT_PATTERNS + HONOR_PATTERNS) * GOALS);
const filled = new Uint8Array(SUIT_PATTERNS + HONOR_PATTERNS);

/** The fewest tiles still to be drawn for `sets` chows or pungs and a pair. */
export function missingForSets(counts: Counts, sets: number): number {
  const goal = 2 * sets + 1;
  const best = [0, FAR, FAR, FAR, FAR, FAR, FAR, FAR, FAR, FAR];
  for (let suit = 0; suit <= HONOR_SUIT; suit++) {
    const row = rowFor(counts, suit);
    // Downwards, so that each entry still reads the values from before this suit.
    for (let total = goal; total > 0; total--) {
      let fewest = best[total] ?? FAR;
      for (let part = 1; part <= total; part++) {
        if (part & ~total & 1) continue;
        fewest = Math.min(fewest, (best[total - part] ?? FAR) + (rows[row + part] ?? FAR));
      }
      best[total] = fewest;
    }
  }
  return best[goal] ?? FAR;
}

function rowFor(counts: Counts, suit: Suit): number {
  const honors = suit === HONOR_SUIT;
  const [first, end] = [suit * 9, suit * 9 + (honors ? 7 : 9)];
  let pattern = 0;
  for (let tile = first; tile < end; tile++) pattern = pattern * 5 + copiesOf(counts, tile);
  if (honors) pattern += SUIT_PATTERNS;
  if (!filled[pattern]) {
    rows.set(solveSuit(counts.subarray(first, end), honors ? 0 : 7), pattern * GOALS);
    filled[pattern] = 1;
  }
  return pattern * GOALS;
}

/**
 * Walks up the ranks. A state is the chows begun one and two ranks ago, and the goal reached so far.
 * Three equal chows are also three pungs, so no rank needs to begin more than two.
 */
function solveSuit(held: Uint8Array, ranksThatStartChows: number): Uint8Array {
  let costs = new Uint8Array(9 * GOALS).fill(FAR);
  costs[0] = 0;
  held.forEach((copies, rank) => {
    const next = new Uint8Array(9 * GOALS).fill(FAR);
    costs.forEach((cost, state) => {
      if (cost === FAR) return;
      const goal = state % GOALS;
      const recent = Math.floor(state / GOALS) % 3;
      const older = Math.floor(state / GOALS / 3);
      for (let chows = 0; chows <= (rank < ranksThatStartChows ? 2 : 0); chows++) {
        for (let pung = 0; pung <= 1; pung++) {
          for (let pair = 0; pair <= 1 - (goal & 1); pair++) {
            const needed = older + recent + chows + 3 * pung + 2 * pair;
            const reached = goal + 2 * (chows + pung) + pair;
            if (needed > COPIES || reached >= GOALS) continue;
            const target = (recent * 3 + chows) * GOALS + reached;
            next[target] = Math.min(next[target] ?? FAR, cost + Math.max(0, needed - copies));
          }
        }
      }
    });
    costs = next;
  });
  return costs.subarray(0, GOALS);
}
