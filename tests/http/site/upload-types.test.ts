import { readdirSync } from 'node:fs';
import t from 'tap';
import { openPath } from '../../../domain/library/item.ts';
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
  return { site, upload, stored: () => readdirSync(site.product.folder.uploads) };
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
    'big-endian.txt': Buffer.from('\ufeffNotes', 'utf16le').swap16(),
    'with a password.xlsx': Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'),
    'rich text.doc': '{\\rtf1 Notes}',
    'exported.xls': '<table><tr><td>3</td></tr></table>',
  })) {
    t.equal((await upload(name, content)).status, 303, name);
  }
});

t.test('it takes any other kind, and hands it back only to be saved', async (t) => {
  const { site, upload } = await library(t);
  for (const [name, content] of Object.entries({
    'kit.zip': archive('notes.txt', 'Notes'),
    'page.html': '<script>alert(1)</script>',
    README: 'Notes',
  })) {
    t.equal((await upload(name, content)).status, 303, name);
    const { id } = (await site.ports.library.list(1)).items.find(({ file }) => file?.name === name);
    t.match((await site.visitor().get(openPath(id))).headers, {
      'content-type': 'application/octet-stream',
      'content-disposition': /^attachment/,
      'content-security-policy': /sandbox/,
    });
  }
});

t.test('it refuses disguised files, and stores nothing', async (t) => {
  const { upload, stored } = await library(t);
  for (const [name, content, message] of [
    ['guide.pdf', PROGRAM, /not a real .pdf/],
    ['guide.txt', PROGRAM, /not a real .txt/],
    ['guide.docx', PDF, /not a real .docx/],
  ]) {
    t.match((await upload(name, content)).errors, [{ field: 'file', message }], name);
  }
  t.same(stored(), []);
});

t.test('a list to import may have any name', async (t) => {
  const { upload } = await uploader(t, '/admin/import', 'upload');
  const list = 'Email\navery@example.org\n';
  for (const name of ['members', 'members.xls']) t.equal((await upload(name, list)).status, 303);
});

t.test('a W-9 is a PDF, whatever its name', async (t) => {
  const { upload } = await uploader(t, '/admin/content', 'w9');
  t.match((await upload('w9.png', PNG)).errors, [{ field: 'file', message: /not a real .pdf/ }]);
  for (const name of ['scan', 'w9.txt']) t.equal((await upload(name, PDF)).status, 303, name);
});
