// A program of its own. It reads a picture from its input, and writes the renditions to its output.
import { hash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { serialize } from 'node:v8';
import sharp, { type Sharp } from 'sharp';
import { widthsUpTo } from '../../domain/pictures/picture.ts';
import type { Developed, DevelopPicture } from '../../domain/pictures/ports.ts';
import { sizes } from '../../domain/shared/limits.ts';

const LARGEST = { width: 1600, height: 3200, fit: 'inside', withoutEnlargement: true } as const;
const SHARED = { ...LARGEST, width: 1200 };

/** What a rendition may weigh for each pixel of its width: 120 KB for the one that phones get. */
const BYTES_PER_COLUMN = 150;

/** A lower quality is not always enough, so the last two steps also blur by that many pixels. */
const LIGHTER = [
  [50, false],
  [25, false],
  [25, 1],
  [25, 3],
] as const;

/** Gives up quality only for a picture so full of detail that it would be slow to load. */
async function webp(picture: Sharp, width: number) {
  const at = (quality: number, softening: number | false) =>
    picture.resize({ width }).blur(softening).webp({ quality, effort: 2 }).toBuffer();
  let bytes = await at(78, false);
  for (const [quality, softening] of LIGHTER)
    if (bytes.length > Math.max(width, 800) * BYTES_PER_COLUMN)
      bytes = await at(quality, softening);
  return { name: width, type: 'image/webp', bytes };
}

async function share(picture: Sharp, isOpaque: boolean) {
  const resized = picture.resize(SHARED);
  const bytes = await (isOpaque ? resized.jpeg({ quality: 78 }) : resized.png()).toBuffer();
  return { name: 'share' as const, type: isOpaque ? 'image/jpeg' : 'image/png', bytes };
}

/** Bare pixels carry no metadata, so nothing that is made from them does. */
async function upright(file: Buffer) {
  try {
    // Some phones write sound photos that earn a warning, so only an error counts as damage.
    const picture = sharp(file, { failOn: 'error', limitInputPixels: false });
    const { width, height } = await picture.metadata();
    if (width * height > sizes.picturePixels) return 'too-many-pixels';
    return await picture.autoOrient().resize(LARGEST).raw().toBuffer({ resolveWithObject: true });
  } catch {
    return 'damaged';
  }
}

async function develop(file: Buffer): ReturnType<DevelopPicture> {
  const pixels = await upright(file);
  if (typeof pixels === 'string') return pixels;
  const { width, height, channels } = pixels.info;
  const picture = () => sharp(pixels.data, { raw: { width, height, channels } });
  const isOpaque = channels === 3 || (await picture().stats()).isOpaque;
  const renditions: Developed['renditions'] = [await share(picture(), isOpaque)];
  for (const each of widthsUpTo(width)) renditions.push(await webp(picture(), each));
  return { digest: hash('sha256', file), width, height, renditions };
}

// Ctrl+C and systemd signal this process too, while the site waits for its last requests.
for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => {});
// No picture is read twice, so the cache would only hold memory.
sharp.cache(false);
process.stdout.write(serialize(await develop(await buffer(process.stdin))));
