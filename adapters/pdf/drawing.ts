import { colors, type Pdf } from './render-pdf.ts';

export interface TextStyle {
  x: number;
  /** Without it, the text goes on below the last. */
  y?: number;
  width: number;
  size?: number;
  bold?: boolean;
  color?: string;
  align?: 'left' | 'center' | 'right';
  /** What a screen reader takes it for. */
  tag?: 'H1' | 'H2' | 'P';
}

function setUp(pdf: Pdf, { width, size = 10, bold, color = colors.text, align }: TextStyle) {
  pdf
    .font(bold ? 'bold' : 'regular')
    .fontSize(size)
    .fillColor(color);
  return { width, align, lineGap: size / 4 };
}

const printable = (text: string) => text.normalize('NFC').replaceAll('\t', ' ');

export const heightOf = (pdf: Pdf, text: string, style: TextStyle) =>
  pdf.heightOfString(printable(text), setUp(pdf, style));

/** Wraps the text, onto new pages if need be, and leaves `pdf.y` below it. */
export function write(pdf: Pdf, text: string, style: TextStyle) {
  if (!text) return;
  pdf.addStructure(
    pdf.struct(style.tag ?? 'P', {}, () => {
      pdf.text(printable(text), style.x, style.y ?? pdf.y, setUp(pdf, style));
    }),
  );
}

/** Draws what a screen reader should skip. */
export function decorate(pdf: Pdf, draw: () => void) {
  pdf.markContent('Artifact', { type: 'Layout' }).save();
  draw();
  pdf.restore().endMarkedContent();
}

const GEORGIA =
  'M10 8h17l-1.3 2.5 3.5 2.2 3 4.6 5 4.8 3.3 6.4-2.3 5.5-0.7 4.4-3-0.4-0.3 3-1.3-1.5-17.7-1-1.4-3.3 0.2-5 0.8-2-1.7-4.2z';

/** The network's mark, as a square. */
export function drawMark(pdf: Pdf, x: number, y: number, size: number) {
  decorate(pdf, () => {
    pdf.translate(x, y).scale(size / 48);
    pdf.roundedRect(0, 0, 48, 48, 12).fill(colors.pine);
    pdf.path(GEORGIA).fill(colors.peach);
    pdf.polygon([18.5, 16.5], [30.5, 28], [21, 32]).lineWidth(1.6).stroke(colors.pine);
    pdf.circle(18.5, 16.5, 3).circle(30.5, 28, 2.5).circle(21, 32, 2.5).fill(colors.pine);
  });
}
