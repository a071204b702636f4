import type { FileTypes } from '../../domain/shared/ports.ts';

/** Text has no zero bytes, unless it starts with the mark of UTF-16. */
const isText = (head: Uint8Array) =>
  !head.includes(0) || ['fffe', 'feff'].includes(Buffer.from(head).toString('hex', 0, 2));

export const fileTypes: FileTypes = {
  async of(bytes) {
    const { fileTypeFromBuffer } = await import('file-type');
    for await (const head of bytes) {
      // It throws on an archive that is damaged.
      const signature = await fileTypeFromBuffer(head).catch(() => undefined);
      return [...(signature ? [signature.ext] : []), ...(isText(head) ? ['text'] : [])];
    }
    return [];
  },
};
