import type { Needs } from '../ports.ts';
import { notFound, ok, type Result } from '../shared/result.ts';
import type { Outbox } from './ports.ts';

const MARK = 'outbox-secret';

export async function renewOutboxSecret({ marks, secrets }: Needs<'marks' | 'secrets'>) {
  const secret = secrets.token();
  await marks.set(MARK, secret);
  return secret;
}

/** The secret in the outbox's link. It is kept, so that a bookmark survives a restart. */
export const outboxSecret = async (ports: Needs<'marks' | 'secrets'>) =>
  (await ports.marks.get(MARK)) ?? renewOutboxSecret(ports);

export async function openPracticeOutbox(
  { marks, secrets, outbox, deployment }: Needs<'marks' | 'secrets' | 'outbox' | 'deployment'>,
  offered: string,
): Promise<Result<Pick<Outbox, 'list' | 'find'>>> {
  const secret = deployment.mode === 'practice' ? await marks.get(MARK) : undefined;
  return secret && secrets.digest(secret) === secrets.digest(offered)
    ? ok(outbox)
    : notFound('page');
}
