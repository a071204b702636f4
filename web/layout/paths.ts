/** Whether a path is a section's own page or one below it. */
export const isWithin = (path: string, section: string) =>
  path === section || path.startsWith(`${section}/`);
