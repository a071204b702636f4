import type { Needs } from '../ports.ts';
import { done, refuse } from '../shared/result.ts';
import { checkImport, draftImport, failed, type Checking } from './check-import.ts';
import type { Import, Watcher } from './import.ts';

type Running = Checking & Needs<'auditLog' | 'marks'>;

const LAST_IMPORT = 'last-import';

const outdated = refuse('conflict', 'The site changed while the list was being read.');

/** Names the last import, so that a draft made before it is known to be out of date. */
export const lastImport = ({ marks }: Needs<'marks'>) => marks.get(LAST_IMPORT);

/** The one transaction that changes the site. It is refused if the draft no longer fits. */
export const applyImport = (ports: Running, list: Import, draftedAfter: string | undefined) =>
  ports.transaction(async () => {
    const { id, tally, confirmedBy } = list;
    const now = ports.clock.now();
    if ((await lastImport(ports)) !== draftedAfter) return outdated;
    if (!(await ports.importDraft.apply(id, now))) return outdated;
    await ports.marks.set(LAST_IMPORT, id);
    await ports.imports.update(id, { stage: 'finishing', tally, importedAt: now });
    // The job does the work, but it is the act of whoever confirmed it.
    await ports.auditLog.add({
      id: ports.ids.next(),
      at: now,
      actorId: confirmedBy?.id ?? null,
      actorName: confirmedBy?.email ?? 'Command line',
      action: 'Imported a member list',
      subject: list.fileName,
      subjectId: id,
      before: {},
      after: {
        Created: tally.created,
        Changed: tally.changed,
        Unchanged: tally.unchanged,
        'Left out': tally.refused,
        Invitations: list.invite,
      },
    });
    return done;
  });

/**
 * Drafts a confirmed import again, since its preview may be days old, and applies it. If more rows
 * are refused than staff agreed to leave out, it goes back to its preview.
 */
export async function runImport(ports: Running, list: Import, watcher: Watcher = {}) {
  const draftedAfter = await lastImport(ports);
  const findings = await draftImport(ports, list, watcher);
  if (!findings) return;
  if (findings.problem || findings.tally.refused > list.tally.refused)
    return ports.imports.update(list.id, { ...findings, stage: 'preview' });
  // When it is out of date it stays confirmed, and the next run drafts it again.
  await applyImport(ports, { ...list, ...findings }, draftedAfter);
}

/** Moves on every import from the browser that waits, or that a crash interrupted. */
export async function advanceImports(ports: Running & Needs<'log'>, watcher: Watcher) {
  for (const list of await ports.imports.atStages(['checking', 'importing'])) {
    if (list.byCommand) continue;
    try {
      await (list.stage === 'checking' ? checkImport : runImport)(ports, list, watcher);
    } catch (err) {
      ports.log.error({ err }, 'import failed');
      const problem = 'The site met a fault, such as a full disk. Check the list again to retry.';
      await ports.imports.update(list.id, { ...failed(problem), stage: 'preview' });
    }
  }
}
