import { refuseBelow, type Actor } from '../access/actor.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import type { StoredFile, Upload } from '../shared/ports.ts';
import { done, invalid, notFound, ok, type Result } from '../shared/result.ts';
import { storeUpload } from '../shared/store-upload.ts';
import { accepted, refuseDisguised, refuseEnding } from '../shared/upload-types.ts';
import { audit } from '../staff/audit.ts';
import { arrivalOf } from './announce-arrivals.ts';
import { audienceNames, type LibraryItem } from './item.ts';

type EditPorts = Needs<
  'library' | 'programs' | 'files' | 'fileTypes' | 'deployment' | 'transaction'
> &
  NeedsOf<typeof audit>;

interface ItemDraft extends Omit<LibraryItem, 'id' | 'file' | 'position' | 'arrivedAt'> {
  /** Null keeps the file it has, unless a link takes its place. */
  file: Upload | null;
}

/** The item to edit, or null for a new one, the programs that it could belong to, and any limit on its file's ending. */
export async function itemToEdit(ports: EditPorts, actor: Actor, id: string | null) {
  const refusal = refuseBelow(actor, 'staff');
  if (refusal) return refusal;
  const item = id === null ? null : await ports.library.find(id);
  if (item === undefined) return notFound('item');
  const programs = (await ports.programs.all()).map((one) => ({ value: one.id, label: one.title }));
  const endings = ports.deployment.policies.onlyListedUploads ? accepted.library.endings : null;
  return ok({ item, programs, endings });
}

const snapshotOf = ({ title, description, audience, programId, file, url }: LibraryItem) => ({
  Title: title,
  Description: description,
  'Open to': programId ? `Buyers of ${programId}` : audienceNames[audience],
  Content: file?.name ?? url,
});

async function refuseDraft(ports: EditPorts, { file, url, audience, programId }: ItemDraft) {
  if (file && url !== null)
    return invalid('url', 'Give a file or a link, not both. Clear the link to use the file.');
  if (file?.size === 0) return invalid('file', 'That file is empty. Choose another.');
  if (audience === 'program' && !(programId && (await ports.programs.find(programId))))
    return invalid('programId', 'Choose the program whose buyers may open it.');
  if (audience !== 'program' && programId !== null)
    return invalid('programId', 'Choose “A program’s buyers” above, or choose no program here.');
  return file && (refuseEnding(ports, file, 'library') ?? refuseDisguised(ports, file));
}

/** Adds an item when `id` is null. */
export async function saveItem(
  ports: EditPorts,
  actor: Actor,
  id: string | null,
  draft: ItemDraft,
): Promise<Result> {
  const refusal = refuseBelow(actor, 'staff') ?? (await refuseDraft(ports, draft));
  if (refusal) return refusal;
  const { file: upload, ...details } = draft;
  const save = (uploaded: StoredFile | null) =>
    ports.transaction(async () => {
      const old = id === null ? null : await ports.library.find(id);
      if (old === undefined) return notFound('item');
      const file = uploaded ?? (details.url === null ? (old?.file ?? null) : null);
      const place = old ?? { id: ports.ids.next(), position: ports.clock.now() };
      const arrivedAt = arrivalOf(old, { ...details, file }, ports.clock.now());
      const item = { ...place, ...details, file, arrivedAt };
      await ports.library.save(item);
      await audit(ports, actor, {
        action: old ? 'Changed a library item' : 'Added a library item',
        subject: item.title,
        subjectId: item.id,
        before: old ? snapshotOf(old) : {},
        after: { ...snapshotOf(item), ...(old?.file && uploaded && { 'File replaced': true }) },
      });
      return ok(old?.file?.id === file?.id ? null : old?.file);
    });
  const saved = await (upload ? storeUpload(ports, upload, save) : save(null));
  if (!saved.ok) return saved;
  // A file is deleted only after the record that named it has been changed and committed.
  if (saved.value) await ports.files.remove(saved.value.id);
  return done;
}

export async function deleteItem(ports: EditPorts, actor: Actor, id: string): Promise<Result> {
  const refusal = refuseBelow(actor, 'staff');
  if (refusal) return refusal;
  const removed = await ports.transaction(async () => {
    const item = await ports.library.find(id);
    if (!item) return notFound('item');
    await ports.library.remove(id);
    const change = { subject: item.title, subjectId: id, before: snapshotOf(item) };
    await audit(ports, actor, { action: 'Deleted a library item', ...change });
    return ok(item.file);
  });
  if (!removed.ok) return removed;
  if (removed.value) await ports.files.remove(removed.value.id);
  return done;
}
