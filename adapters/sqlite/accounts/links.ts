import type { LinkStore } from '../../../domain/accounts/ports.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteLinks(db: Db): LinkStore {
  const all = () => db().selectFrom('links').selectAll();
  return {
    async add(link) {
      await db().insertInto('links').values(link).execute();
    },
    find: (digest) => all().where('digest', '=', digest).executeTakeFirst(),
    latest: (subjectId, purpose, now) =>
      all()
        .where('subjectId', '=', subjectId)
        .where('purpose', '=', purpose)
        .where('expiresAt', '>', now)
        .orderBy('expiresAt', 'desc')
        .executeTakeFirst(),
    async revoke(subjectId, purpose) {
      const theirs = db().deleteFrom('links').where('subjectId', '=', subjectId);
      await (purpose ? theirs.where('purpose', '=', purpose) : theirs).execute();
    },
    async prune(now) {
      await db().deleteFrom('links').where('expiresAt', '<=', now).execute();
    },
  };
}
