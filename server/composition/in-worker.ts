import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sharpPictures } from '../../adapters/pictures/sharp-pictures.ts';
import { qrCodes } from '../../adapters/qr/qr-codes.ts';
import { workerPool } from '../../adapters/system/worker-pool.ts';
import { sizes } from '../../domain/shared/limits.ts';
import type { Bytes } from '../../domain/shared/ports.ts';
import { packageRoot } from '../package-root.ts';
import type { Base } from './base.ts';
import type { Tasks } from './heavy-work.ts';

const fromSource = import.meta.filename.endsWith('.ts');

/** A file that runs apart from the site. `scripts/build.ts` lists them. */
const entry = (folder: string, name: string) =>
  join(packageRoot, fromSource ? `${folder}/${name}.ts` : `dist/server/${name}.js`);

const pool = workerPool(entry('server/composition', 'heavy-work'));

/** The ports whose work would hold up the event loop. */
export function composeHeavyWork({ inTransaction, deployment }: Base) {
  // An open transaction holds up every query, so its task does not wait in line.
  const inWorker =
    <Name extends keyof Tasks>(name: Name) =>
    (...input: Parameters<Tasks[Name]>): Promise<Awaited<ReturnType<Tasks[Name]>>> =>
      inTransaction() ? pool.atOnce([name, input]) : pool.inTurn([name, input]);

  return {
    canPrint: inWorker('canPrint'),
    developPicture: sharpPictures(
      entry('adapters/pictures', 'develop-picture'),
      sizes.pictureQueue,
    ),
    drawCertificate: inWorker('drawCertificate'),
    drawReadiness: inWorker('drawReadiness'),
    invoicePdfs: {
      invoice: inWorker('invoice'),
      receipt: inWorker('receipt'),
      cardReceipt: inWorker('cardReceipt'),
      quote: inWorker('quote'),
    },
    qrCodes: {
      ...qrCodes,
      // PDFs ask for theirs by the dozen. A ticket's takes too little time to start a thread for.
      png: (text: string) => (inTransaction() ? qrCodes.png(text) : inWorker('qrCode')(text)),
    },
    workbooks: { read: async (bytes: Bytes) => inWorker('readWorkbook')(await buffer(bytes)) },
    wordFile: (title: string, markdown: string) =>
      inWorker('toWord')(title, markdown, deployment.baseUrl),
  };
}
