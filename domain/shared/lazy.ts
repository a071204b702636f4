/** Makes a value at its first use. Intl's formats cost a phone a tenth of a second to set up. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
