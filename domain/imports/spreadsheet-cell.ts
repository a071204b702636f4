// Apostrophes already in front count too, so that taking one off always restores the text.
const FORMULA = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** Text that a spreadsheet would run gets an apostrophe in front, which makes it plain text. */
export const guardCell = (text: string) => (FORMULA.test(text) ? `'${text}` : text);

export const unguardCell = (cell: string) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
