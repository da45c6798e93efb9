/** How much a long seeded run does: `short` in `npm test`, and `full` in `npm run test:long`. */
export const sized = (short, full) => (process.env.MODE === "long" ? full : short);
