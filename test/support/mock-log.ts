import { range } from "../../shared/base/lists.ts";
import { consistencySpans, GrowingTree, inclusionSpans } from "../../shared/proof/merkle.ts";
import { hashOfLeaf } from "../../shared/proof/wall-log.ts";
import { formatWall } from "../../shared/tiles/notation.ts";
import { parseShuffleKey } from "../../shared/wall/shuffles.ts";
import { buildWall } from "../../shared/wall/wall.ts";
import { hexOf, SIGNER } from "./record.ts";
import { keyOf } from "./seeded.ts";

export function someLeaves(count, shuffle = "rng 1") {
  return range(count).map((index) => {
    const { tiles, dice } = buildWall(keyOf(`${shuffle} ${index}`), parseShuffleKey(shuffle), true);
    const commitment = hexOf(`commitment ${shuffle} ${index}`);
    return { commitment, shuffle, tiles: formatWall(tiles), dice, used: 2, leftOut: 0 };
  });
}

/** A log that is true to itself, whatever leaves it is given. Gives the JSON for a URL under `/api/log`. */
export function mockLog(leaves, { signer = SIGNER, claims, catchingUp } = {}) {
  const hashes = leaves.map(hashOfLeaf);
  const roots = new Map();
  const hashOf = (span) => {
    if (!roots.has(span.join())) {
      const tree = new GrowingTree();
      for (const hash of hashes.slice(...span)) tree.append(hash);
      roots.set(span.join(), tree.root);
    }
    return roots.get(span.join());
  };
  const total = (field) => leaves.reduce((sum, leaf) => sum + leaf[field], 0);
  const head = { size: leaves.length, root: hashOf([0]), used: total("used"), leftOut: total("leftOut") };
  const checkpoint = signer.sign("checkpoint", { ...head, ...claims });
  return (url) => {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const { start, end, from, to, size, commitment } = Object.fromEntries(searchParams);
    if (pathname.endsWith("/leaves")) return { leaves: leaves.slice(Number(start), Number(end)) };
    if (pathname.endsWith("/consistency"))
      return { proof: consistencySpans(Number(from), Number(to)).map(hashOf) };
    if (!pathname.endsWith("/inclusion")) return { checkpoint, catchingUp };
    const index = leaves.findIndex((leaf) => leaf.commitment === commitment);
    return {
      inclusion: index < 0 ? null : { index, proof: inclusionSpans(index, Number(size)).map(hashOf) },
    };
  };
}
