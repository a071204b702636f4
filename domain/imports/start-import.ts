import { refuseBelow, type Actor } from '../access/actor.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { sizes } from '../shared/limits.ts';
import type { Upload } from '../shared/ports.ts';
import { invalid, ok, refuse, type Result } from '../shared/result.ts';
import { storeUpload } from '../shared/store-upload.ts';
import { refuseEnding } from '../shared/upload-types.ts';
import { emptyTally, type Import } from './import.ts';
import { detectLayout } from './reader/detect-layout.ts';
import { asText } from './reader/workbook.ts';

const tooLarge = refuse(
  'too-large',
  `That file is larger than ${sizes.upload / 1024 ** 2} MB. Split it, and import each part.`,
  { field: 'file' },
);

/** Keeps the file and recognizes its columns. Checking its rows comes next. */
export async function startImport(
  ports: Needs<'imports' | 'files' | 'ids' | 'clock' | 'deployment' | 'transaction'> &
    NeedsOf<typeof asText>,
  actor: Actor,
  upload: Upload,
  sheetName = '',
): Promise<Result<Import>> {
  const refusal = refuseBelow(actor, 'staff') ?? refuseEnding(ports, upload, 'list');
  if (refusal) return refusal;
  if (upload.size > sizes.upload) return tooLarge;
  if (upload.size === 0) return invalid('file', 'That file is empty. Choose a list of people.');
  const text = await asText(ports, upload, sheetName);
  if (!text.ok) return text;
  const file = text.value;
  if (file.size > sizes.upload) return tooLarge;
  const layout = await detectLayout(ports.sheets, () => file.read());
  if (!layout.ok) return layout;
  return storeUpload(ports, file, async ({ id: fileId }) => {
    const started: Import = {
      id: ports.ids.next(),
      fileName: file.name,
      fileId,
      size: file.size,
      layout: layout.value,
      stage: 'checking',
      byCommand: actor.kind === 'operator',
      bytesRead: 0,
      drafted: null,
      tally: emptyTally,
      unknownTiers: [],
      problem: null,
      invite: false,
      confirmedBy: null,
      createdAt: ports.clock.now(),
      importedAt: null,
    };
    await ports.transaction(() => ports.imports.add(started));
    return ok(started);
  });
}
