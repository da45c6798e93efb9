// Classic mistakes, each starting from 1m1m1m1m2m…
const grouped = () => Array.from({ length: 136 }, (_, place) => Math.floor(place / 4));

function swapped(count, choose) {
  const tiles = grouped();
  for (let swap = 0; swap < count; swap++) {
    const [a, b] = choose(swap);
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  }
  return tiles;
}

export const BAD_SHUFFLES = {
  "swapping each place with any place": (random) => swapped(136, (place) => [place, random.below(136)]),
  "sorting by a random comparator": (random) => grouped().sort(() => random.below(2) - 0.5),
  "200 random swaps": (random) => swapped(200, () => [random.below(136), random.below(136)]),
};
