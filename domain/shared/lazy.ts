/** Makes a costly value at its first use, so that starting up does not pay for it. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
