// The second set of vectors in docs/fairness.md, as the product gives them.
import { receiptOf } from "../../shared/checker/receipt.ts";
import { asTheyLay } from "../../shared/game/as-they-lay.ts";
import { recordWall, replayStates } from "../../shared/game/recording.ts";
import { accountOf } from "../../shared/proof/earlier-copy.ts";
import { keyFingerprint } from "../../shared/proof/fingerprint.ts";
import { promiseKeptBy } from "../../shared/proof/promise.ts";
import { canonical, signerOf } from "../../shared/proof/signature.ts";
import { hashOfLeaf, leafOf } from "../../shared/proof/wall-log.ts";
import { formatTiles, formatWall } from "../../shared/tiles/notation.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { deriveWall } from "../../shared/wall/origin.ts";
import { mockLog } from "./mock-log.ts";
import { signed, witnessOf } from "./record.ts";

const digits = (pair) => pair.repeat(32);

function boardWall() {
  const terms = { game: "ffeeddccbbaa99887766554433221100", hand: 6, shuffle: { mode: "rng", version: 1 } };
  const commitment = (entrant, value) => playerCommitment({ ...terms, hand: 5 }, entrant, value);
  const entrants = [
    {},
    { commitment: commitment(1, digits("02")), value: digits("02") },
    { commitment: commitment(2, digits("05")) },
  ];
  const values = [digits("02"), digits("03")];
  return recordWall(
    deriveWall({ kind: "board", terms: { ...terms, flowers: false }, seed: digits("01"), values, entrants }),
  );
}

function dealt(rules, wall) {
  const [{ seats }] = replayStates(rules, { number: 1, wall, actions: [] });
  return seats.map(({ concealed, flowers }) => formatTiles([...concealed, ...flowers]));
}

/** `game` is the record of the vectors, without what is signed. */
export function vectorsOf(game) {
  const privateKey = digits("04");
  const signer = signerOf(Buffer.from(privateKey, "hex"));
  const record = signed(game, signer);
  const [hand] = record.hands;
  const wall = boardWall();
  const boardPromise = promiseKeptBy("", 0, wall);
  const leaves = [leafOf(hand.wall), leafOf(wall)];
  leaves.push({ ...leaves[0], commitment: digits("06") });
  const log = mockLog(leaves, { signer });
  const witness = { ...witnessOf(record, hand), revealed: true, account: accountOf(record, hand) };
  return {
    privateKey,
    publicKey: signer.publicKey,
    fingerprint: keyFingerprint(signer.publicKey),
    record,
    promiseMessage: `xipai promise 1\n${canonical(promiseKeptBy(game.id, 1, hand.wall))}`,
    dealt: dealt(game.rules, hand.wall),
    asTheyLay: formatWall(asTheyLay(replayStates(game.rules, hand).at(-1))),
    receipt: receiptOf({ game: game.id, hands: [witness] }),
    board: {
      wall,
      promise: signer.sign("promise", boardPromise),
      dealt: dealt({ ...game.rules, duplicate: true }, wall),
    },
    log: {
      firstLeaf: canonical(leaves[0]),
      leafHashes: leaves.map(hashOfLeaf),
      rootOfTwo: mockLog(leaves.slice(0, 2))("/log").checkpoint.root,
      checkpoint: log("/log").checkpoint,
      inclusionOfFirst: log(`/log/inclusion?commitment=${leaves[0].commitment}&size=3`).inclusion,
      consistencyFromOne: log("/log/consistency?from=1&to=3").proof,
    },
  };
}
