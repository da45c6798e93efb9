import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import {
  consistencySpans,
  GrowingTree,
  inclusionSpans,
  leafHash,
  provesConsistency,
  provesInclusion,
  subtreesOf,
} from "../../../shared/proof/merkle.ts";

/** The reference values of Certificate Transparency, whose tree RFC 6962 and RFC 9162 share. */
const LEAVES = [
  "",
  "00",
  "10",
  "2021",
  "3031",
  "40414243",
  "5051525354555657",
  "606162636465666768696a6b6c6d6e6f",
].map((hex) => Buffer.from(hex, "hex"));
const ROOTS = [
  "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
  "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
  "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
  "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
  "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
  "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
  "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
  "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
  "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
];

/** MTH, as the RFC defines it. */
function treeHash(leaves) {
  const hash = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
  if (leaves.length < 2) return leaves.length ? hash(Buffer.of(0), leaves[0]) : hash();
  const k = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  return hash(Buffer.of(1), treeHash(leaves.slice(0, k)), treeHash(leaves.slice(k)));
}
const hashesOf = (leaves, spans) => spans.map((span) => treeHash(leaves.slice(...span)).toString("hex"));

test("the roots are the known ones", () => {
  const tree = new GrowingTree();
  expect([tree.root, ...LEAVES.map((leaf) => tree.append(leafHash(leaf)) && tree.root)]).toEqual(ROOTS);
});

test("the proofs are the known ones", () => {
  expect(hashesOf(LEAVES, inclusionSpans(5, 8))).toEqual([
    "bc1a0643b12e4d2d7c77918f44e0f4f79a838b6cf9ec5b5c283e1f4d88599e6b",
    "ca854ea128ed050b41b35ffc1b87b8eb2bde461e9e3b5596ece6b9d5975a0ae0",
    ROOTS[4],
  ]);
  expect(hashesOf(LEAVES, consistencySpans(6, 8))).toEqual([
    "0ebc5d3437fbe2db158b9f126a1d118e308181031d0a949f8dededebc558ef6a",
    "ca854ea128ed050b41b35ffc1b87b8eb2bde461e9e3b5596ece6b9d5975a0ae0",
    ROOTS[4],
  ]);
});

test("the proofs in the tree of seven leaves are those of RFC 9162, section 2.1.5", () => {
  const nodes = { "0,1": "a", "1,2": "b", "2,3": "c", "3,4": "d", "4,5": "e", "5,6": "f" };
  Object.assign(nodes, { "0,2": "g", "2,4": "h", "4,6": "i", "6,7": "j", "0,4": "k", "4,7": "l" });
  const named = (spans) => spans.map((span) => nodes[span]).join("");
  expect([0, 3, 4, 6].map((index) => named(inclusionSpans(index, 7)))).toEqual(["bhl", "cgl", "fjk", "ik"]);
  expect([3, 4, 6].map((older) => named(consistencySpans(older, 7)))).toEqual(["cdgl", "l", "ijk"]);
});

test("in every tree up to 33 leaves each proof passes, and fails with any part changed", () => {
  const leaves = range(33).map((index) => Buffer.of(index));
  const heads = range(34).map((size) => ({ size, root: treeHash(leaves.slice(0, size)).toString("hex") }));
  const other = ROOTS[8];
  const damaged = (proof) => [
    [...proof, other],
    ...proof.flatMap((_, step) => [proof.with(step, other), proof.toSpliced(step, 1)]),
  ];
  const wrong = [];
  for (const tree of heads) {
    for (const index of range(tree.size)) {
      const [proof, leaf] = [hashesOf(leaves, inclusionSpans(index, tree.size)), leafHash(leaves[index])];
      const forgeries = [
        ...damaged(proof).map((bad) => provesInclusion(bad, leaf, index, tree)),
        provesInclusion(proof, other, index, tree),
        provesInclusion(proof, leaf, index + 1, tree),
      ];
      if (!provesInclusion(proof, leaf, index, tree) || forgeries.includes(true))
        wrong.push(`leaf ${index} of ${tree.size}`);
    }
    for (const older of heads.slice(0, tree.size + 1)) {
      const proof = hashesOf(leaves, consistencySpans(older.size, tree.size));
      const forgeries = [
        ...damaged(proof).map((bad) => provesConsistency(bad, older, tree)),
        provesConsistency(proof, { ...older, root: other }, tree),
        older.size > 0 && provesConsistency(proof, older, { ...tree, root: other }),
        older.size < tree.size && provesConsistency(proof, tree, older),
      ];
      if (!provesConsistency(proof, older, tree) || forgeries.includes(true))
        wrong.push(`${older.size} to ${tree.size}`);
    }
  }
  expect(wrong).toEqual([]);
});

test.each([1e6, 2 ** 40 - 1])(
  "a proof in a tree of %d leaves needs at most two stored hashes a level",
  (size) => {
    for (const place of [1, 12_345, Math.floor(size / 2), size - 1]) {
      for (const spans of [inclusionSpans(place, size), consistencySpans(place, size)])
        expect(spans.flatMap(subtreesOf).length).toBeLessThanOrEqual(2 * Math.ceil(Math.log2(size)));
    }
  },
);
