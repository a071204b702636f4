/** The path if it stays on this site, and otherwise the fallback. */
export function localPath(path: string, fallback: string): string {
  // Browsers read a backslash as a slash and drop tabs, and `/.//host` resolves to `//host`.
  const plain = /^\/[\x21-\x5b\x5d-\x7e]*$/.test(path);
  return plain && !/^[^?#]*\/\//.test(path) ? path : fallback;
}
