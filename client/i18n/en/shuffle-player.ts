const fixed = (tiles: number): string => `The ${tiles} dark tiles never move.`;

export const shufflePlayer = {
  shufflePlayer: {
    open: "Play the shuffle",
    close: "Close the shuffle",
    play: "Play",
    pause: "Pause",
    again: "Play again",
    step: "Step of the shuffle",
    picture: "The 136 tiles, face up, as the shuffle moves them",
    sorted: "Sorted piles",
    lastHand: "As the last hand left them",
    titles: { spread: "Spread on the table", "pick-up": "Picked up" },
    rounds: {
      swap: (done: number, all: number) => `Swap ${done} of ${all}`,
      pass: (done: number, all: number) => `Pass ${done} of ${all}`,
      stroke: (done: number, all: number) => `Stroke ${done} of ${all}`,
    },
    notes: {
      start: "This hand's real shuffle, run again from its record.",
      swap: "From the last place back, each gets a tile chosen at random.",
      spread: "The piles are laid out in rows.",
      stroke: "The palm gathers the tiles under it, and spreads them along a line.",
      "pick-up": "Row by row, into four piles.",
    },
    fixed,
    mixed: (tiles: number, unmoved: number) =>
      `${tiles} tiles are lifted, mixed and put on the fronts.${unmoved > 0 ? ` ${fixed(unmoved)}` : ""}`,
    piles: "The four piles",
    ifPickedUp: "Piles, if picked up now",
    fair: (energy: string) => `Fair walls average ${energy}`,
    same: "✓ This replay ended in the recorded wall.",
    different: "✗ This replay did not end in the recorded wall.",
    flowers: "The flowers are put in afterwards.",
  },
};
