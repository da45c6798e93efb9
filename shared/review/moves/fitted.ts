// Written by `npm run fit:review`.

export const POINTS_MODEL = {
  win: { bias: -0.088, worth: 0.511, turns: -1.51, worthByTurns: 0.24, rivalMelds: -0.16 },
  dealIn: 21,
};
