import { execFile } from 'node:child_process';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { deserialize } from 'node:v8';
import pLimit from 'p-limit';
import type { DevelopPicture } from '../../domain/pictures/ports.ts';
import type { Upload } from '../../domain/shared/ports.ts';

async function developWith(program: string, upload: Upload): ReturnType<DevelopPicture> {
  const options = { encoding: 'buffer', maxBuffer: Infinity } as const;
  const running = promisify(execFile)(process.execPath, [program], options);
  // A process that could not start has no input, and `running` says why.
  const { stdin } = running.child;
  const [{ stdout }] = await Promise.all([running, stdin && pipeline(upload.read(), stdin)]);
  return deserialize(stdout);
}

/**
 * Runs `develop-picture.ts` for one picture at a time, while the others wait on disk. Unlike a
 * thread, a process gives all its memory back, and a file that crashes it does not stop the site.
 */
export function sharpPictures(program: string, longestQueue: number): DevelopPicture {
  const inTurn = pLimit(1);
  return async (upload) =>
    inTurn.pendingCount >= longestQueue ? 'busy' : inTurn(developWith, program, upload);
}
