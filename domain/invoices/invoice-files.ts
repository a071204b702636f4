import type { Attachment } from '../mail/message.ts';
import type { Needs } from '../ports.ts';
import { invoiceNumber } from './invoice.ts';
import type { Receipt, Statement } from './statement.ts';

const pdf = (name: string, content: Uint8Array): Attachment => ({
  filename: `${name}.pdf`,
  contentType: 'application/pdf',
  content,
});

export const invoiceFile = async ({ invoicePdfs }: Needs<'invoicePdfs'>, statement: Statement) =>
  pdf(invoiceNumber(statement.invoice), await invoicePdfs.invoice(statement));

export const receiptFile = async ({ invoicePdfs }: Needs<'invoicePdfs'>, receipt: Receipt) =>
  pdf(`Receipt-${receipt.number}`, await invoicePdfs.receipt(receipt));

/** The seller's W-9, if staff have uploaded one. */
export async function w9File({ content, files }: Needs<'content' | 'files'>) {
  const { w9FileId } = await content.details();
  if (!w9FileId) return undefined;
  const chunks = await Array.fromAsync(files.read(w9FileId));
  return pdf('W-9', await new Blob(chunks.map((chunk) => chunk.slice())).bytes());
}
