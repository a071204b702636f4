import { join } from 'node:path';

export const dataFolder = (root: string) => ({
  root,
  database: join(root, 'gain.sqlite'),
  secrets: join(root, 'secrets.json'),
  uploads: join(root, 'uploads'),
  backups: join(root, 'backups'),
  lock: join(root, 'serving.lock'),
  /** Uploads in transit. They are not backed up. */
  scratch: join(root, 'scratch'),
});

export type DataFolder = ReturnType<typeof dataFolder>;
