import { sizes } from './limits.ts';

export const searchWords = (typed: string) =>
  typed
    .normalize()
    .split(/[\s,]+/)
    .filter(Boolean)
    .slice(0, sizes.searchWords);
