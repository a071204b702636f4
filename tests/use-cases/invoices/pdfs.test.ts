import t from 'tap';
import { sizes } from '../../../domain/shared/limits.ts';
import { BILLING, changeDetails, invoiced } from '../../support/invoices.ts';
import { readPdf } from '../../support/pdf.ts';
import { startProduct } from '../../support/product.ts';

async function printed(site, billing) {
  await invoiced(site, await site.signedIn(), {}, billing);
  return readPdf((await site.mails(BILLING.contactEmail))[0].attachments[0].content);
}

t.test('an invoice has a title and a language, and prints names in four alphabets', async (t) => {
  const names = ['Nguyễn Thị Ánh', 'Ελένη Παπαδοπούλου', 'Жанна Їжак', 'Zoë Łącka (a\\b) <i>'];
  const pdf = await printed(await startProduct(t), { address: names.join('\n').normalize('NFD') });
  t.has(pdf, { title: 'Invoice INV-00001', language: 'en-US', pages: 1 });
  for (const name of names) t.ok(pdf.text.includes(name), name);
});

t.test('the longest texts flow onto more pages and lose nothing', async (t) => {
  const site = await startProduct(t);
  const remittance = Array.from({ length: 80 }, (_, line) => `Step ${line}.`).join('\n');
  await changeDetails(site, { remittance });
  const long = {
    name: 'W'.repeat(sizes.line),
    poNumber: '7'.repeat(sizes.line),
    address: 'Q\n'.repeat(sizes.line),
  };
  const { text, pages } = await printed(site, long);
  const joined = text.replace(/[ ,]/g, '');
  t.equal(pages, 3);
  for (const character of 'W7Q') t.ok(joined.includes(character.repeat(sizes.line)));
  t.equal(text.match(/Step \d+\./g).length, 80);
  t.match(text, /Page 3 of 3/);
});
