export const titleForPlaces = (program: string, places: number) =>
  places > 1 ? `${program} (${places} people)` : program;

/** What an order is for, from its title. Orders and ledger entries keep only the title. */
export const productIn = (title: string) => title.replace(/ \(\d+ people\)$/, '');
