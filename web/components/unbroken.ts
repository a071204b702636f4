/** Keeps "July 15" and "6:00 PM EDT" from wrapping in the middle. */
export const unbroken = (text: string) =>
  text.replace(/[A-Z][a-z]+ \d\d?(?=,| to )|\d [AP]M( E[SD]T)?/g, (part) =>
    part.replaceAll(' ', '\u00a0'),
  );
