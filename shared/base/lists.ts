/** The item at an index that the caller knows to be in range. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}

export function range(length: number, start = 0): number[] {
  // `Array.from` is several times slower.
  const numbers: number[] = [];
  for (let count = 1; count <= length; count++) numbers.push(start + count - 1);
  return numbers;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function countWhere<T>(items: Iterable<T>, test: (item: T) => boolean): number {
  let count = 0;
  for (const item of items) if (test(item)) count++;
  return count;
}

/** The first item with the highest value. */
export function maxBy<T>(items: Iterable<T>, value: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const candidate = value(item);
    if (best === undefined || candidate > highest) [best, highest] = [item, candidate];
  }
  return best;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

/** As `items.with`, which is several times slower in Node 20. */
export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}
