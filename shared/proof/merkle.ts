// The Merkle tree of RFC 9162, section 2.1, with SHA-256. Hashes are in hex. Nothing here holds a whole tree.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";

/** The leaves from `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

export interface TreeHead {
  readonly size: number;
  readonly root: string;
}

export const leafHash = (leaf: Uint8Array): string => bytesToHex(sha256(concatBytes(Uint8Array.of(0), leaf)));

const nodeHash = (left: string, right: string): string => bytesToHex(sha256(hexToBytes(`01${left}${right}`)));

/** The largest power of two that is not above `count`. Sizes can pass 32 bits, so nothing here shifts. */
function widestTree(count: number): number {
  let width = 1;
  while (2 * width <= count) width *= 2;
  return width;
}

const middleOf = ([start, end]: Span): number => start + widestTree(end - start - 1);

/** The complete subtrees that make up a span of the tree, widest first. They never change as it grows. */
export function subtreesOf([start, end]: Span): Span[] {
  if (start === end) return [];
  const middle = start + widestTree(end - start);
  return [[start, middle], ...subtreesOf([middle, end])];
}

/** The hash of a span, from those of its `subtreesOf`. */
export function joinSubtrees(hashes: readonly string[]): string {
  if (hashes.length === 0) return bytesToHex(sha256(new Uint8Array()));
  return hashes.reduceRight((right, left) => nodeHash(left, right));
}

/** The spans whose hashes prove that a leaf is in the tree, from the leaf up: the RFC's PATH. */
export function inclusionSpans(index: number, size: number): Span[] {
  const spans: Span[] = [];
  for (let [start, end] = [0, size]; end - start > 1; ) {
    const middle = middleOf([start, end]);
    spans.unshift(index < middle ? [middle, end] : [start, middle]);
    [start, end] = index < middle ? [start, middle] : [middle, end];
  }
  return spans;
}

/** The spans whose hashes prove that a tree begins with a smaller one: the RFC's PROOF. */
export function consistencySpans(older: number, size: number): Span[] {
  if (older === 0) return [];
  const spans: Span[] = [];
  let [start, end] = [0, size];
  while (end > older) {
    const middle = middleOf([start, end]);
    spans.unshift(older <= middle ? [middle, end] : [start, middle]);
    [start, end] = older <= middle ? [start, middle] : [middle, end];
  }
  // If what is left is the whole older tree, the verifier has its hash.
  return start === 0 ? spans : [[start, end], ...spans];
}

export function provesInclusion(
  proof: readonly string[],
  leaf: string,
  index: number,
  tree: TreeHead,
): boolean {
  if (index >= tree.size) return false;
  const spans = inclusionSpans(index, tree.size);
  const climb = (hash: string, sibling: string, step: number): string =>
    (spans[step]?.[0] ?? 0) > index ? nodeHash(hash, sibling) : nodeHash(sibling, hash);
  return proof.length === spans.length && proof.reduce(climb, leaf) === tree.root;
}

export function provesConsistency(proof: readonly string[], older: TreeHead, tree: TreeHead): boolean {
  if (older.size > tree.size) return false;
  const spans = consistencySpans(older.size, tree.size);
  if (proof.length !== spans.length) return false;
  if (older.size === 0) return older.root === joinSubtrees([]);
  let [was, now] = [older.root, older.root];
  for (const [step, hash] of proof.entries()) {
    const [start = 0, end] = spans[step] ?? [];
    if (end === older.size) [was, now] = [hash, hash];
    else if (start >= older.size) now = nodeHash(now, hash);
    else [was, now] = [nodeHash(hash, was), nodeHash(hash, now)];
  }
  return was === older.root && now === tree.root;
}

/** The right edge of a tree, which is all that it needs to grow and to give its root. */
export class GrowingTree implements TreeHead {
  readonly #edge: string[];
  size: number;

  /** `edge` has the hashes of `subtreesOf([0, size])`. */
  constructor(size = 0, edge: readonly string[] = []) {
    this.size = size;
    this.#edge = [...edge];
  }

  get root(): string {
    return joinSubtrees(this.#edge);
  }

  /** Takes a leaf's hash, and gives the subtrees that it completes, itself first. */
  append(leaf: string): { span: Span; hash: string }[] {
    const end = ++this.size;
    const completed: { span: Span; hash: string }[] = [{ span: [end - 1, end], hash: leaf }];
    let hash = leaf;
    for (let width = 2; end % width === 0; width *= 2) {
      hash = nodeHash(this.#edge.pop() ?? "", hash);
      completed.push({ span: [end - width, end], hash });
    }
    this.#edge.push(hash);
    return completed;
  }
}
