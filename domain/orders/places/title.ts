export const titleForPlaces = (program: string, places: number) =>
  places > 1 ? `${program} (${places} people)` : program;

export const titleForTopUp = (program: string) => `${program}: difference to the public price`;

/** Undoes either of the two, since a ledger entry keeps only its order's title. */
export const productIn = (title: string) =>
  title.replace(/( \(\d+ people\)|: difference to the public price)$/, '');
