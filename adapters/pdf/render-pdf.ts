import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

export type Pdf = PDFKit.PDFDocument;

export const colors = {
  text: '#14261f',
  muted: '#505f58',
  line: '#e4ddd0',
  sunken: '#f7f3ec',
  pine: '#11483a',
  peach: '#ffab7a',
  clay: '#a93d14',
};

// Inter covers Latin, Vietnamese, Greek and Cyrillic.
const readFont = (weight: string) =>
  readFile(new URL(import.meta.resolve(`@expo-google-fonts/inter/${weight}/Inter_${weight}.ttf`)));

/** A tagged US Letter document with the fonts `regular` and `bold`. */
export async function renderPdf(
  { title, layout = 'portrait' }: { title: string; layout?: 'portrait' | 'landscape' },
  draw: (pdf: Pdf) => void,
): Promise<Uint8Array> {
  const [{ default: PdfDocument }, regular, bold] = await Promise.all([
    import('pdfkit'),
    readFont('400Regular'),
    readFont('600SemiBold'),
  ]);
  const pdf = new PdfDocument({
    size: 'LETTER',
    layout,
    margin: 54,
    pdfVersion: '1.7',
    tagged: true,
    lang: 'en-US',
    displayTitle: true,
    bufferPages: true,
    info: { Title: title, Author: 'G.A.I.N.' },
  });
  pdf.registerFont('regular', regular).registerFont('bold', bold).font('regular');
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}
