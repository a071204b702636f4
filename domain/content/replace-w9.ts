import { refuseBelow, type Actor } from '../access/actor.ts';
import type { Needs } from '../ports.ts';
import { sizes } from '../shared/limits.ts';
import type { StoredFile, Upload } from '../shared/ports.ts';
import { done, ok, refuse, type Result } from '../shared/result.ts';
import { storeUpload } from '../shared/store-upload.ts';
import { refuseDisguised, refuseEnding } from '../shared/upload-types.ts';
import { auditContent, type ContentEditing } from './edit-content.ts';

const tooLarge = refuse(
  'too-large',
  `That file is too large. Choose one of ${sizes.attachment / 1024 ** 2} MB or less.`,
  { field: 'file' },
);

/** With no upload, it takes the W-9 away. */
export async function replaceW9(
  ports: ContentEditing & Needs<'files' | 'fileTypes' | 'deployment'>,
  actor: Actor,
  upload: Upload | null,
): Promise<Result> {
  const refusal =
    refuseBelow(actor, 'staff') ??
    (upload &&
      (refuseEnding(ports, upload, 'w9') ?? (await refuseDisguised(ports, upload, 'pdf'))));
  if (refusal) return refusal;
  if (upload && upload.size > sizes.attachment) return tooLarge;

  const save = (file: StoredFile | null) =>
    ports.transaction(async () => {
      const details = await ports.content.details();
      await ports.content.saveDetails({ ...details, w9FileId: file?.id ?? null });
      const before = { 'W-9': details.w9FileId ? 'An earlier file' : 'None' };
      await auditContent(ports, actor, before, { 'W-9': upload?.name ?? 'None' });
      return ok(details.w9FileId);
    });
  const replaced = await (upload ? storeUpload(ports, upload, save) : save(null));
  if (!replaced.ok) return replaced;
  if (replaced.value) await ports.files.remove(replaced.value);
  return done;
}
