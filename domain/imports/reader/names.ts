const SUFFIX = /^(?:jr|sr|ii|iii|iv|ph\.?d|ed\.?d|m\.?d|esq)\.?$/i;
const PARTICLE = /^(?:van|von|de|del|la|der|di|da|st\.?)$/i;

/** Splits "Ada King", "Ada de la Cruz Jr." or "King, Ada". One word is a first name. */
export function splitName(name: string): { firstName: string; lastName: string } {
  const [before = '', ...after] = name.split(/ ?, ?/);
  if (after[0] && !SUFFIX.test(after[0])) return { firstName: after.join(', '), lastName: before };
  const words = name.split(' ');
  let last = words.length - 1;
  if (last > 1 && SUFFIX.test(words[last] ?? '')) last--;
  while (last > 1 && PARTICLE.test(words[last - 1] ?? '')) last--;
  const cut = Math.max(last, 1);
  return { firstName: words.slice(0, cut).join(' '), lastName: words.slice(cut).join(' ') };
}
