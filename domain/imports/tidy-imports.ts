import type { Needs, NeedsOf } from '../ports.ts';
import { KEPT_FOR, type Import, type Watcher } from './import.ts';
import { inviteMember } from './invite-member.ts';

type Dropping = Needs<'importDraft' | 'transaction'>;
type Tidying = Dropping & Needs<'imports' | 'files' | 'clock'> & NeedsOf<typeof inviteMember>;

export async function dropDraft(ports: Dropping, id: string, options: { keepRefused: boolean }) {
  while (await ports.transaction(() => ports.importDraft.dropSome(id, options)));
}

/** Queues the invitations, if they were asked for, and keeps only the refused rows. */
export async function finishImport(
  ports: Tidying,
  { id, invite, fileId, layout }: Import,
  { stopping }: Watcher = {},
) {
  const inviteSome = async () => {
    const people = await ports.importDraft.takePeople(id);
    for (const { personId, entry } of people) await inviteMember(ports, personId, entry);
    return people.length > 0;
  };
  if (invite) while (await ports.transaction(inviteSome)) if (stopping?.aborted) return;
  await dropDraft(ports, id, { keepRefused: true });
  await ports.files.remove(fileId);
  const columns = layout.columns.map((column) => ({ ...column, example: '' }));
  await ports.imports.update(id, { stage: 'done', layout: { ...layout, columns } });
}

export async function deleteImport(ports: Tidying, { id, fileId }: Import) {
  // The file goes first: on a full disk, deleting rows needs the room.
  await ports.files.remove(fileId);
  await dropDraft(ports, id, { keepRefused: false });
  await ports.imports.remove(id);
}

/** Each step can be repeated, so a crash, or the command line doing the same, does no harm. */
export async function tidyImports(ports: Tidying, watcher: Watcher) {
  const { imports, clock } = ports;
  for (const list of await imports.atStages(['finishing', 'discarded']))
    await (list.stage === 'finishing' ? finishImport : deleteImport)(ports, list, watcher);
  for (const list of await imports.createdBefore(clock.now() - KEPT_FOR))
    await deleteImport(ports, list);
}
