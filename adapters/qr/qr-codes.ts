import type { QrCodes } from '../../domain/events/ports.ts';

export const qrCodes: QrCodes = {
  async png(text) {
    const { toBuffer } = await import('qrcode');
    return toBuffer(text, { scale: 5 });
  },
  async dataUrl(text) {
    const { toString } = await import('qrcode');
    return `data:image/svg+xml,${encodeURIComponent(await toString(text, { type: 'svg' }))}`;
  },
};
