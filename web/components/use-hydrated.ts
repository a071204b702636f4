import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** False in the first HTML, which must work without scripts. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
