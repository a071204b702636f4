import { buffer } from 'node:stream/consumers';
import { sizes } from '../../domain/shared/limits.ts';
import type { Bytes, FileTypes } from '../../domain/shared/ports.ts';

/** Text has no zero bytes, unless it starts with the mark of UTF-16. */
const isText = (head: Uint8Array) =>
  !head.includes(0) || ['fffe', 'feff'].includes(Buffer.from(head).toString('hex', 0, 2));

async function typesOf(bytes: Bytes) {
  const { fileTypeFromBuffer } = await import('file-type');
  for await (const head of bytes) {
    // It throws on an archive that is damaged.
    const signature = await fileTypeFromBuffer(head).catch(() => undefined);
    return [...(signature ? [signature.ext] : []), ...(isText(head) ? ['text'] : [])];
  }
  return [];
}

/** Inflates only the start of each file. */
async function typesInZip(archive: Buffer) {
  const { fromBufferPromise } = await import('yauzl');
  const zip = await fromBufferPromise(archive);
  if (zip.entryCount > sizes.zipEntries) return null;
  const files = [];
  for await (const entry of zip.eachEntry()) {
    if (entry.uncompressedSize === 0) continue;
    const types = await typesOf(await zip.openReadStreamPromise(entry));
    files.push({ name: entry.fileName, types });
  }
  return files;
}

export const fileTypes: FileTypes = {
  of: typesOf,
  inZip: async (bytes) => typesInZip(await buffer(bytes)).catch(() => null),
};
