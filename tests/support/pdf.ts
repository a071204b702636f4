import { extractText, getDocumentProxy } from 'unpdf';

/** A PDF as an independent reader sees it, with its lines joined by spaces. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const { info } = await pdf.getMetadata();
  const { text, totalPages } = await extractText(pdf, { mergePages: true });
  return {
    text: text.replace(/\s+/g, ' '),
    title: Reflect.get(info, 'Title'),
    language: Reflect.get(info, 'Language'),
    pages: totalPages,
  };
}
