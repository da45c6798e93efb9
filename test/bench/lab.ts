// The paper's whole experiment, against the same experiment written the obvious way.
import { paperExperiments } from "../../shared/audit/paper.ts";
import { simulate } from "../../shared/audit/simulate.ts";

const sortedPile = () => Array.from({ length: 34 }, (_, kind) => kind);

function shuffled(tiles) {
  const result = tiles.slice();
  for (let place = result.length - 1; place > 0; place--) {
    const other = Math.floor(Math.random() * (place + 1));
    [result[place], result[other]] = [result[other], result[place]];
  }
  return result;
}

function energy(pile) {
  const bond = (a, b) => (Math.floor(a / 9) === Math.floor(b / 9) ? 9 - Math.abs(a - b) : 0);
  return pile.slice(1).reduce((total, tile, place) => total + bond(pile[place], tile), 0);
}

function plainPass(piles, { mode, cut }) {
  if (mode === "rng") {
    const wall = shuffled([].concat(...piles));
    return piles.map((_, pile) => wall.slice(34 * pile, 34 * pile + 34));
  }
  const start = Math.min(18 - Math.floor(cut / 2), 34 - cut);
  const pool = shuffled([].concat(...piles.map((pile) => pile.slice(start, start + cut))));
  return piles.map((pile, index) =>
    pool.slice(index * cut, (index + 1) * cut).concat(pile.slice(0, start), pile.slice(start + cut)),
  );
}

function plain({ shuffle, trials }) {
  const meanByPass = new Array(shuffle.passes ?? 1).fill(0);
  for (let trial = 0; trial < trials; trial++) {
    let piles = [sortedPile(), sortedPile(), sortedPile(), sortedPile()];
    for (let pass = 0; pass < meanByPass.length; pass++) {
      piles = plainPass(piles, shuffle);
      for (const pile of piles) meanByPass[pass] += energy(pile) / 4 / trials;
    }
  }
  return { meanByPass };
}

export function run() {
  const time = (version) => {
    const start = performance.now();
    const settled = paperExperiments("bench").map((experiment) =>
      version(experiment).meanByPass.at(-1).toFixed(0),
    );
    return { seconds: (performance.now() - start) / 1000, settled };
  };
  const rounds = [1, 2, 3].map(() => [time(simulate), time(plain)]);
  const [ours, theirs] = [0, 1].map(
    (side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[1],
  );
  console.log(`lab:   ${ours.seconds.toFixed(2)} s, ending at ${ours.settled.join(", ")}`);
  console.log(`plain: ${theirs.seconds.toFixed(2)} s, ending at ${theirs.settled.join(", ")}`);
  console.log(`ratio: ${(theirs.seconds / ours.seconds).toFixed(1)} (medians of three)`);
}
