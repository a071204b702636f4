import type { Actor } from '../../access/actor.ts';
import type { Needs } from '../../ports.ts';
import { sizes } from '../../shared/limits.ts';
import type { StoredFile, Upload } from '../../shared/ports.ts';
import { invalid, notFound, ok, refuse, type Result } from '../../shared/result.ts';
import { storeUpload } from '../../shared/store-upload.ts';
import { endingOf, refuseDisguised } from '../../shared/upload-types.ts';
import { recordCompletion } from '../complete-item.ts';
import type { LearnerPorts } from '../learner-of.ts';
import { refuseSize } from '../media-files.ts';
import { openForWork } from '../open-item.ts';
import {
  isSameWork,
  latestWork,
  maySaveOver,
  SAVED_ELSEWHERE,
  WORK_FILE_LIMITS,
  workEndings,
  workFileIds,
  type Submission,
} from './submission.ts';

type WorkPorts = LearnerPorts &
  Needs<'submissions' | 'files' | 'fileTypes' | 'deployment' | 'throttle' | 'ids' | 'transaction'>;

export const workSteps = ['draft', 'hand-in', 'background'] as const;

interface Typed extends Pick<Submission, 'revision' | 'writer'> {
  step: (typeof workSteps)[number];
  text: string;
  file: Upload | null;
  removeFile: boolean;
}

const unstarted = {
  draft: null,
  revision: 0,
  writer: null,
  handedIn: null,
  handedInAt: null,
  awaitsFeedback: false,
  feedback: null,
};

async function openAssignment(ports: LearnerPorts, actor: Actor, id: string) {
  const opened = await openForWork(ports, actor, id);
  return opened.ok && opened.value.item.kind !== 'assignment' ? notFound('assignment') : opened;
}

/** Unlike staff's uploads, a learner's must be of a listed kind on every site. */
async function refuseUpload(ports: WorkPorts, personId: string, upload: Upload) {
  if (!workEndings.includes(`.${endingOf(upload.name)}`))
    return invalid('file', `“${upload.name}” cannot be handed in. ${WORK_FILE_LIMITS}`);
  const refusal = refuseSize(upload, sizes.workFile) ?? (await refuseDisguised(ports, upload));
  if (refusal || (await ports.throttle.allow('workUploads', personId))) return refusal;
  return refuse('too-many', 'You have sent many files today. Send this one tomorrow.');
}

/** It gives whether anything changed, and the files that are no longer needed. */
async function store(ports: WorkPorts, old: Submission, typed: Typed, file: StoredFile | null) {
  const { step, text, removeFile } = typed;
  const work = { text, file: file ?? (removeFile ? null : latestWork(old).file) };
  const isHandedIn = isSameWork(work, old.handedIn);
  const handsIn = step === 'hand-in' && !isHandedIn;
  if (!handsIn && isSameWork(work, latestWork(old))) return ok({ changed: false, unused: [] });
  if (!maySaveOver(old, typed)) return refuse('conflict', SAVED_ELSEWHERE);
  if (handsIn && !work.text && !work.file)
    return invalid('text', 'Write your answer, or choose a file.');
  const saved = {
    ...old,
    draft: handsIn || isHandedIn ? null : work,
    revision: old.revision + 1,
    writer: step === 'background' ? typed.writer : null,
    ...(handsIn && { handedIn: work, handedInAt: ports.clock.now(), awaitsFeedback: true }),
  };
  await ports.submissions.save(saved);
  if (handsIn) await recordCompletion(ports, old.personId, old.itemId);
  const unused = workFileIds(old).filter((id) => !workFileIds(saved).includes(id));
  return ok({ changed: handsIn || step !== 'hand-in', unused });
}

/** Saves a draft, or hands it in, which completes the item. False when that was done already. */
export async function saveWork(
  ports: WorkPorts,
  actor: Actor,
  itemId: string,
  typed: Typed,
): Promise<Result<boolean>> {
  const allowed = await openAssignment(ports, actor, itemId);
  if (!allowed.ok) return allowed;
  const personId = allowed.value.person.id;
  const { file: upload } = typed;
  const refusal = upload && (await refuseUpload(ports, personId, upload));
  if (refusal) return refusal;
  const save = (file: StoredFile | null) =>
    ports.transaction(async () => {
      const opened = await openAssignment(ports, actor, itemId);
      if (!opened.ok) return opened;
      const old = await ports.submissions.findOwn(personId, itemId);
      const fresh = { ...unstarted, id: ports.ids.next(), personId, itemId };
      return store(ports, old ?? fresh, typed, file);
    });
  const saved = await (upload ? storeUpload(ports, upload, save) : save(null));
  if (!saved.ok) return saved;
  for (const id of saved.value.unused) await ports.files.remove(id);
  return ok(saved.value.changed);
}
