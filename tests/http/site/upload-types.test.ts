import { readdirSync } from 'node:fs';
import t from 'tap';
import { startSite } from '../../support/site.ts';

const PDF = '%PDF-1.7\nA fictional guide';
const PROGRAM = Buffer.from('MZ'.padEnd(64, '\0'));
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The start of an archive whose first entry is stored plainly. */
function archive(name, content) {
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04');
  header.writeUInt32LE(content.length, 18);
  header.writeUInt32LE(content.length, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, Buffer.from(name + content)]);
}

async function uploader(t, path, form, fields = {}) {
  const site = await startSite(t);
  const staff = await site.signedIn({ role: 'staff' });
  const upload = (name, content) =>
    staff.post(path, form, { ...fields, file: new File([content], name) });
  return { upload, stored: () => readdirSync(site.product.folder.uploads) };
}

const library = (t) =>
  uploader(t, '/admin/library/new', 'save', { title: 'Guide', audience: 'everyone' });

t.test('the library takes a file that is what its ending says', async (t) => {
  const { upload } = await library(t);
  for (const [name, content] of Object.entries({
    'Guide.PDF': PDF,
    'map.png': PNG,
    'photos first.docx': archive('word/media/image1.png', 'x'.repeat(200_000)),
    'plan.odt': archive('mimetype', 'application/vnd.oasis.opendocument.text'),
    'starts like a bitmap.csv': 'BMW dealers,3\n',
    'from Notepad.txt': Buffer.from('\ufeffNotes', 'utf16le'),
  })) {
    t.equal((await upload(name, content)).status, 303, name);
  }
});

t.test('it refuses other endings and disguised files, and stores nothing', async (t) => {
  const { upload, stored } = await library(t);
  for (const [name, content, message] of [
    ['page.html', '<html>', /ends in .pdf, .docx/],
    ['guide.pdf.exe', PROGRAM, /ends in/],
    ['pdf', PDF, /ends in/],
    ['guide.pdf', PROGRAM, /not a real .pdf/],
    ['guide.txt', PROGRAM, /not a real .txt/],
    ['guide.docx', PDF, /not a real .docx/],
  ]) {
    t.match((await upload(name, content)).errors, [{ field: 'file', message }], name);
  }
  t.same(stored(), []);
});

t.test('a list to import must be named as one', async (t) => {
  const { upload } = await uploader(t, '/admin/import', 'upload');
  const list = 'Email\navery@example.org\n';
  t.match((await upload('list.html', list)).errors, [{ message: /ends in .csv/ }]);
  t.equal((await upload('list.TXT', list)).status, 303);
});
