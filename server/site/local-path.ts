/** The path if it stays on this site, and otherwise the fallback. */
export const localPath = (path: string, fallback: string) =>
  /^\/(?![/\\])[\x21-\x5b\x5d-\x7e]*$/.test(path) ? path : fallback;
