import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import t from 'tap';
import { sharpPictures } from '../../../adapters/pictures/sharp-pictures.ts';
import { sizes } from '../../../domain/shared/limits.ts';
import { packageRoot } from '../../../server/package-root.ts';
import { logo, phonePhoto, uploadOf } from '../../support/pictures.ts';
import { scratchFolder } from '../../support/product.ts';
import { startSite } from '../../support/site.ts';

const PROGRAM = join(packageRoot, 'adapters/pictures/develop-picture.ts');

const site = await startSite(t);
const staff = await site.signedIn({ role: 'staff' });
const stored = () => readdirSync(site.product.folder.uploads).length;

const save = (file, alt = 'The hall') =>
  staff.post('/admin/content', 'leadership', {
    leadership: 'Our **team**.',
    'leadership.file': file,
    'leadership.addAlt': alt,
  });

async function shown(file) {
  await save(file);
  const image = parse((await site.visitor().get('/about')).html).querySelector('img[srcset]');
  const paths = image.attributes.srcset.split(', ').map((one) => one.split(' ')[0]);
  paths.push(paths[0].replace(/\d+$/, 'share'));
  const files = await Promise.all(paths.map((path) => site.visitor().get(path)));
  return { image: image.attributes, files };
}

t.test(
  'a phone’s portrait is upright, in several widths, and tells nobody where it was taken',
  async (t) => {
    const photo = await phonePhoto({ width: 4000, height: 3000 });
    t.ok((await sharp(await photo.bytes()).metadata()).exif, 'the photo has its tags');
    const { image, files } = await shown(photo);
    t.has(image, { width: '1600', height: '2133', alt: 'The hall' });

    const found = await Promise.all(files.map(({ bytes }) => sharp(bytes).metadata()));
    t.same(
      found.map(({ format, width }) => `${format} ${width}`),
      ['webp 160', 'webp 400', 'webp 800', 'webp 1200', 'webp 1600', 'jpeg 1200'],
    );
    t.notOk(found.some(({ exif, xmp, iptc, orientation }) => exif || xmp || iptc || orientation));
    const topRight = { left: 150, top: 5, width: 1, height: 1 };
    const [red, , blue] = await sharp(files[0].bytes).extract(topRight).raw().toBuffer();
    t.ok(red > 200 && blue < 50);
    t.has(files[0].headers, {
      'content-type': 'image/webp',
      'cache-control': 'public, max-age=31536000, immutable',
      'cross-origin-resource-policy': 'cross-origin',
    });
  },
);

t.test('a logo keeps its transparency and is not enlarged', async (t) => {
  const { files } = await shown(await logo());
  t.has(await Promise.all(files.map(({ bytes }) => sharp(bytes).metadata())), [
    { width: 160, hasAlpha: true },
    { width: 300, hasAlpha: true },
    { width: 300, hasAlpha: true, format: 'png' },
  ]);
});

t.test('gray, CMYK, 16-bit and WebP pictures work, whatever they are named', async (t) => {
  const plain = () => sharp({ create: { width: 40, height: 30, channels: 3, background: '#888' } });
  for (const picture of [
    plain().toColourspace('b-w').jpeg(),
    plain().ensureAlpha(0.5).toColourspace('b-w').png(),
    plain().toColourspace('cmyk').jpeg(),
    plain().toColourspace('rgb16').png(),
    plain().webp(),
  ]) {
    const { files } = await shown(new File([await picture.toBuffer()], 'photo.heic'));
    const [level] = await sharp(files[0].bytes).raw().toBuffer();
    t.ok(Math.abs(level - 0x88) < 20, `gray ${level}`);
  }
});

t.test('a picture full of detail still loads quickly on a phone', async (t) => {
  const noise = { type: 'gaussian', mean: 128, sigma: 14 };
  const grainy = sharp({ create: { width: 800, height: 1066, channels: 3, noise } });
  const { files } = await shown(new File([await grainy.jpeg({ quality: 95 }).toBuffer()], 'a.jpg'));
  t.ok(files[2].bytes.length <= 120_000, `${files[2].bytes.length} bytes`);
});

t.test('the same file twice is stored once', async (t) => {
  const file = await logo('#ff000080');
  await save(file);
  const before = stored();
  t.equal((await save(file)).status, 303);
  t.equal(stored(), before);
});

/** A small PNG whose header claims 20,000 by 20,000 pixels. */
async function vast() {
  const bytes = Buffer.from(await (await logo()).bytes());
  bytes.writeUInt32BE(20_000, 16);
  bytes.writeUInt32BE(20_000, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

t.test('what cannot be used is refused with its cause, and the text stays', async (t) => {
  const jpeg = await (await phonePhoto()).bytes();
  const png = await (await logo()).bytes();
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  const before = stored();
  for (const [bytes, name, message] of [
    [heic, 'IMG_0002.HEIC', /HEIC photo/],
    [heic, 'IMG_0002.jpg', /HEIC photo/],
    [svg, 'logo.svg', /SVG drawing/],
    [svg, 'logo.png', /not a JPEG, PNG or WebP/],
    ['', 'empty.jpg', /not a JPEG, PNG or WebP/],
    [jpeg.slice(0, jpeg.length / 2), 'half.jpg', /damaged/],
    [png.slice(0, png.length / 2), 'half.png', /damaged/],
    [await vast(), 'vast.png', /more than 52 megapixels/],
    [Buffer.alloc(sizes.picture + 1), 'heavy.jpg', /too large.*a picture up to 25 MB/],
  ]) {
    const page = await save(new File([bytes], name));
    t.match(page.errors, [{ message }], name);
    t.equal(page.payload.submission.values.leadership, 'Our **team**.');
  }
  t.equal(stored(), before);
});

t.test('a description is asked for, and the picture need not be chosen again', async (t) => {
  const page = await save(await logo(), ' ');
  t.match(page.errors, [{ field: 'leadership', message: /Describe each picture/ }]);
  t.match(page.payload.submission.values.leadership, /^Our \*\*team\*\*\.\n\n!\[ \]\(\/pictures\//);
});

t.test('a form may carry several pictures', async (t) => {
  const before = stored();
  const page = await staff.post('/admin/writing', 'preview', {
    'text.file': await logo('#11111180'),
    'text.addAlt': 'One',
    'cover.file': await logo('#22222280'),
    'cover.alt': 'Two',
  });
  t.match(page.props.tried.shown.html, 'alt="One"');
  t.equal(stored(), before + 6);
});

t.test('only staff add pictures', async (t) => {
  const before = stored();
  const door = await site.signedIn({ role: 'door' });
  const fields = { 'text.file': await logo('#00ff0080'), 'text.addAlt': 'Mine' };
  t.equal((await door.post('/admin/writing', 'preview', fields)).status, 403);
  t.equal(stored(), before);
});

t.test('pictures are read one at a time, and a long queue is told to come back', async (t) => {
  const develop = sharpPictures(PROGRAM, 2);
  const file = await logo();
  let reading = 0;
  let most = 0;
  async function* read() {
    most = Math.max(most, ++reading);
    yield* file.stream();
    reading--;
  }
  const outcomes = await Promise.all([1, 2, 3, 4].map(() => develop({ ...uploadOf(file), read })));
  t.equal(most, 1);
  t.same(
    outcomes.map((outcome) => outcome.width ?? outcome),
    [300, 300, 300, 'busy'],
  );
});

t.test('a crash over one picture fails that one, and the next has its turn', async (t) => {
  const program = join(scratchFolder(t), 'crashes-once.mjs');
  writeFileSync(
    program,
    `import { writeFileSync } from 'node:fs';
    writeFileSync(import.meta.filename, "import '${pathToFileURL(PROGRAM).href}';");
    process.kill(process.pid, 'SIGKILL');`,
  );
  const develop = sharpPictures(program, 2);
  const [crashed, next] = [uploadOf(await phonePhoto()), uploadOf(await logo())].map(develop);
  await t.rejects(crashed, { signal: 'SIGKILL' });
  t.match(await next, { width: 300 });
});

t.test('a preview that crosses a save leaves the save its toast', async (t) => {
  const saved = await staff.post('/admin/content', 'leadership', { leadership: 'Our board.' });
  await staff.post('/admin/writing', 'preview', { text: 'Our board.' });
  t.match((await saved.follow()).html, 'id="toast"');
});
