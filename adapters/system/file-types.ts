import { buffer } from 'node:stream/consumers';
import { sizes } from '../../domain/shared/limits.ts';
import type { Bytes, FileTypes } from '../../domain/shared/ports.ts';

const startsWith = (head: Uint8Array, ...marks: string[]) =>
  marks.some((mark) => Buffer.from(head).toString('hex', 0, mark.length / 2) === mark);

/** Text has no zero bytes, unless it starts with the mark of UTF-16. */
const isText = (head: Uint8Array) => !head.includes(0) || startsWith(head, 'fffe', 'feff');

/** The library wants a TIFF's directory too, which most programs write at the end. */
const isTiff = (head: Uint8Array) => startsWith(head, '49492a00', '4d4d002a');

async function typesOf(bytes: Bytes) {
  const { fileTypeFromBuffer } = await import('file-type');
  for await (const head of bytes) {
    if (isTiff(head)) return ['tif'];
    // It throws on an archive that is damaged.
    const signature = await fileTypeFromBuffer(head).catch(() => undefined);
    return [...(signature ? [signature.ext] : []), ...(isText(head) ? ['text'] : [])];
  }
  return [];
}

/** Inflates only the start of each file. */
async function typesInZip(archive: Buffer) {
  const { fromBufferPromise, getFileNameLowLevel, validateFileName } = await import('yauzl');
  // Left to decode names itself, it would refuse the folder “/” that Dropbox puts in each zip.
  const zip = await fromBufferPromise(archive, { decodeStrings: false });
  if (zip.entryCount > sizes.zipEntries) return null;
  const files = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.uncompressedSize === 0) continue;
    const { generalPurposeBitFlag: flags, fileNameRaw, extraFields } = entry;
    const name = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
    if (validateFileName(name) !== null) return null;
    files.push({ name, types: await typesOf(await zip.openReadStreamPromise(entry)) });
  }
  return files;
}

export const fileTypes: FileTypes = {
  of: typesOf,
  inZip: async (bytes) => typesInZip(await buffer(bytes)).catch(() => null),
};
