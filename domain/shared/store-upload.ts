import type { Needs } from '../ports.ts';
import type { StoredFile, Upload } from './ports.ts';
import type { Result } from './result.ts';

/** Stores the file for `record` to name, and deletes it again if that refuses or throws. */
export async function storeUpload<Value>(
  { files }: Needs<'files'>,
  upload: Upload,
  record: (file: StoredFile) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const file = { id: await files.save(upload.read()), name: upload.name, size: upload.size };
  let recorded: Result<Value> | undefined;
  try {
    recorded = await record(file);
    return recorded;
  } finally {
    if (!recorded?.ok) await files.remove(file.id);
  }
}
