import { decorate, drawMark, heightOf, write, type TextStyle } from './drawing.ts';
import { colors, type Pdf } from './render-pdf.ts';

const LEFT = 54;
const WIDTH = 504;
const GAP = 24;

const fullWidth = { x: LEFT, width: WIDTH };
const label = { size: 8.5, bold: true, color: colors.muted };

/** Starts a new page unless this much still fits on this one. */
function makeRoom(pdf: Pdf, height: number) {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

function rule(pdf: Pdf, x = LEFT, color = colors.line) {
  const { y } = pdf;
  decorate(pdf, () =>
    pdf
      .moveTo(x, y)
      .lineTo(LEFT + WIDTH, y)
      .lineWidth(0.75)
      .stroke(color),
  );
}

export function letterhead(pdf: Pdf, kind: string, number: string) {
  drawMark(pdf, LEFT, 54, 42);
  const name = { x: LEFT + 54, width: 220 };
  write(pdf, 'G.A.I.N.', { ...name, y: 55, size: 18, bold: true, color: colors.pine });
  write(pdf, 'Georgia’s network for AI literacy', { ...name, y: 80, color: colors.muted });
  const title = { x: LEFT + 284, width: 220, align: 'right' } as const;
  write(pdf, kind, { ...title, y: 50, size: 22, bold: true, tag: 'H1' });
  write(pdf, number, { ...title, y: 80, color: colors.muted });
  pdf.y = 114;
  rule(pdf, LEFT, colors.pine);
  pdf.y += GAP;
}

/** Labeled texts side by side. Those with no text are left out. */
export function columns(pdf: Pdf, blocks: [heading: string, text: string][], perRow: number) {
  const width = (WIDTH - GAP * (perRow - 1)) / perRow;
  const shown = blocks.filter(([, text]) => text);
  makeRoom(pdf, 15 + Math.max(...shown.map(([, text]) => heightOf(pdf, text, { x: 0, width }))));
  const top = pdf.y;
  const bottoms = shown.map(([heading, text], place) => {
    const column = { x: LEFT + place * (width + GAP), width };
    write(pdf, heading, { ...column, ...label, y: top, tag: 'H2' });
    write(pdf, text, { ...column, y: top + 15 });
    return pdf.y;
  });
  pdf.y = Math.max(top, ...bottoms) + GAP - 4;
}

/** The one line that the reader is looking for. */
export function headline(pdf: Pdf, text: string, color = colors.pine) {
  makeRoom(pdf, 46);
  const top = pdf.y;
  decorate(pdf, () => pdf.roundedRect(LEFT, top, WIDTH, 46, 8).fill(colors.sunken));
  write(pdf, text, { x: LEFT + 16, y: top + 14, width: WIDTH - 32, size: 14, bold: true, color });
  pdf.y = top + 46 + GAP;
}

export type Row = [text: string, amount: string, note?: string];

function row(pdf: Pdf, [text, amount, note = '']: Row, style: Partial<TextStyle>) {
  const x = style.x ?? LEFT;
  const left = { ...style, x, width: LEFT + WIDTH - 100 - x };
  const small = { ...left, size: 9, color: colors.muted };
  makeRoom(pdf, heightOf(pdf, text, left) + heightOf(pdf, note, small) + 16);
  const y = pdf.y + 8;
  write(pdf, text, { ...left, y });
  write(pdf, note, small);
  const bottom = pdf.y + 6;
  write(pdf, amount, { ...style, x: LEFT + WIDTH - 90, y, width: 90, align: 'right' });
  pdf.y = bottom;
  rule(pdf, x);
}

/** Lines, and under them sums, of which the last is the one that counts. */
export function amounts(pdf: Pdf, lines: Row[], sums: Row[]) {
  row(pdf, ['Description', 'Amount'], label);
  for (const line of lines) row(pdf, line, {});
  makeRoom(pdf, sums.length * 30);
  for (const sum of sums)
    row(pdf, sum, { x: LEFT + WIDTH / 2 + GAP / 2, bold: sum === sums.at(-1) });
  pdf.y += GAP;
}

export function paragraph(pdf: Pdf, heading: string, text: string) {
  makeRoom(pdf, 45);
  write(pdf, heading, { ...fullWidth, ...label, tag: 'H2' });
  write(pdf, text, { ...fullWidth, y: pdf.y + 3 });
}

/** Call it last, when the number of pages is known. */
export function footers(pdf: Pdf, title: string) {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    decorate(pdf, () => {
      pdf.font('regular').fontSize(8.5).fillColor(colors.muted);
      pdf.text(`${title}  ·  Page ${page + 1} of ${count}`, LEFT, 750, { lineBreak: false });
    });
  }
}
