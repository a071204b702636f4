import { execFile } from 'node:child_process';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { deserialize } from 'node:v8';
import pLimit from 'p-limit';
import type { DevelopPicture } from '../../domain/pictures/ports.ts';
import type { Upload } from '../../domain/shared/ports.ts';
import { MINUTE } from '../../domain/shared/time.ts';

async function developWith(program: string, upload: Upload): ReturnType<DevelopPicture> {
  const running = promisify(execFile)(process.execPath, [program], {
    encoding: 'buffer',
    maxBuffer: Infinity,
    timeout: 2 * MINUTE,
    killSignal: 'SIGKILL',
  });
  // A process that crashes or cannot start takes no input either, so its own error comes first.
  const { stdin } = running.child;
  const sending = stdin && pipeline(upload.read(), stdin);
  await Promise.allSettled([running, sending]);
  const { stdout } = await running;
  await sending;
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
