export const EXIT = { ok: 0, checkFailed: 1, badInput: 2 } as const;
