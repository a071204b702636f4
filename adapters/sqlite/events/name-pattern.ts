import { folded } from '../../../domain/shared/wording.ts';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset));

const latinLetters = Map.groupBy([...range(0x41, 0x24f), ...range(0x1e00, 0x1eff)], folded);

function anyFormOf(character: string) {
  if (!/\p{L}/u.test(character)) return '?';
  return `[${latinLetters.get(folded(character))?.join('') ?? character + character.toUpperCase()}]`;
}

/** A GLOB pattern for names that hold the word, whatever their case, accents or apostrophes. */
export const namePattern = (word: string) =>
  `*${word.normalize().slice(0, 40).replace(/\D/gu, anyFormOf)}*`;
