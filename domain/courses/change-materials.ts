import { refuseBelow, type Actor } from '../access/actor.ts';
import { showPictures } from '../pictures/show-pictures.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { mayTeach } from '../programs/teaching.ts';
import type { StoredFile, Upload } from '../shared/ports.ts';
import { done, notFound, ok, type Result } from '../shared/result.ts';
import { storeUpload } from '../shared/store-upload.ts';
import { audit, difference } from '../staff/audit.ts';
import { filesIn, type Materials } from './materials.ts';
import { findSession } from './open-session.ts';

export type MaterialPorts = NeedsOf<typeof audit> &
  NeedsOf<typeof findSession> &
  NeedsOf<typeof mayTeach> &
  Needs<'courseItems' | 'pictures' | 'files' | 'fileTypes' | 'deployment' | 'transaction'>;

/** The item or session with this id, and how to save it, if this person may change it. */
export async function materialsToChange(ports: MaterialPorts, actor: Actor, id: string) {
  const refusal = refuseBelow(actor, 'instructor');
  if (refusal) return refusal;
  const item = await ports.courseItems.find(id);
  if (item) {
    const save = (changes: Partial<Materials>) => ports.courseItems.update(id, changes);
    return refuseBelow(actor, 'staff') ?? ok({ title: item.title, held: item, save });
  }
  const session = await findSession(ports, id);
  if (!session.ok) return session;
  const { title, record } = session.value;
  if (!(await mayTeach(ports, actor, record.cohortId))) return notFound('session');
  async function save(changes: Partial<Materials>) {
    const changed = { ...record, ...changes };
    await ports.sessionRecords.save(changed);
    await showPictures(ports, 'session-record', id, [changed.body]);
  }
  return ok({ title, held: record, save });
}

const nameOf = ({ name, size }: StoredFile) => `${name} (${size} bytes)`;

const snapshotOf = ({ body, files, media }: Materials) => ({
  Text: body,
  Files: files.map(nameOf).join(', '),
  'Audio or video': media && ('url' in media ? media.url : nameOf(media.file)),
  Captions: media && 'file' in media && media.captions ? nameOf(media.captions) : null,
});

type Change = (old: Materials) => Result<Partial<Materials>>;

/** Changes what an item or a session holds. Once that is committed, it deletes the files left over. */
export async function changeMaterials(
  ports: MaterialPorts,
  actor: Actor,
  id: string,
  change: Change,
): Promise<Result> {
  const saved = await ports.transaction(async () => {
    const found = await materialsToChange(ports, actor, id);
    if (!found.ok) return found;
    const { title, held, save } = found.value;
    const changes = change(held);
    if (!changes.ok) return changes;
    await save(changes.value);
    const changed = { ...held, ...changes.value };
    const noted = difference(snapshotOf(held), snapshotOf(changed));
    const action = 'Changed teaching materials';
    if (noted) await audit(ports, actor, { action, subject: title, subjectId: id, ...noted });
    return ok(filesIn(held).filter((file) => !filesIn(changed).includes(file)));
  });
  if (!saved.ok) return saved;
  for (const file of saved.value) await ports.files.remove(file.id);
  return done;
}

/** The same with an upload, which is stored first and deleted again if the change is not made. */
export async function changeWithUpload(
  ports: MaterialPorts,
  actor: Actor,
  id: string,
  upload: Upload,
  change: (old: Materials, file: StoredFile) => ReturnType<Change>,
): Promise<Result> {
  const allowed = await materialsToChange(ports, actor, id);
  if (!allowed.ok) return allowed;
  return storeUpload(ports, upload, (file) =>
    changeMaterials(ports, actor, id, (old) => change(old, file)),
  );
}
