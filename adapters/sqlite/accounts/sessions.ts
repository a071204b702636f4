import type { SessionStore } from '../../../domain/accounts/ports.ts';
import { PAGE_SIZE } from '../../../domain/shared/paging.ts';
import type { Db } from '../unit-of-work.ts';
import { findBearer } from './find-bearer.ts';

export function sqliteSessions(db: Db): SessionStore {
  const all = () => db().selectFrom('sessions').selectAll();
  const remove = () => db().deleteFrom('sessions');
  return {
    async add(session) {
      await db().insertInto('sessions').values(session).execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    listOpen: (personId, now) =>
      all()
        .where('personId', '=', personId)
        .where('expiresAt', '>', now)
        .where((eb) =>
          eb.exists(
            eb
              .selectFrom('sessionTokens')
              .select('digest')
              .whereRef('sessionId', '=', 'sessions.id')
              .where('sessionTokens.expiresAt', '>', now),
          ),
        )
        .orderBy('signedInAt', 'desc')
        .limit(PAGE_SIZE)
        .execute(),
    async end(id) {
      await remove().where('id', '=', id).execute();
    },
    async endAll(personId, exceptId = '') {
      await remove().where('personId', '=', personId).where('id', '!=', exceptId).execute();
    },
    async shorten(personId, ends) {
      await db()
        .updateTable('sessions')
        .set({ expiresAt: ends.session })
        .where('personId', '=', personId)
        .where('expiresAt', '>', ends.session)
        .execute();
      const theirs = db().selectFrom('sessions').select('id').where('personId', '=', personId);
      await db()
        .updateTable('sessionTokens')
        .set({ expiresAt: ends.token })
        .where('sessionId', 'in', theirs)
        .where('kind', '=', 'browser')
        .where('expiresAt', '>', ends.token)
        .execute();
    },
    async addToken(token) {
      await db().insertInto('sessionTokens').values(token).execute();
    },
    findToken: (digest) =>
      db().selectFrom('sessionTokens').selectAll().where('digest', '=', digest).executeTakeFirst(),
    async updateToken(digest, changes) {
      await db().updateTable('sessionTokens').set(changes).where('digest', '=', digest).execute();
    },
    async lastRefresh(sessionId) {
      const { at } = await db()
        .selectFrom('sessionTokens')
        .select((eb) => eb.fn.max('usedAt').as('at'))
        .where('sessionId', '=', sessionId)
        .executeTakeFirstOrThrow();
      return at ?? null;
    },
    findBearer: findBearer(db),
    async prune(now) {
      await remove().where('expiresAt', '<=', now).execute();
      await db().deleteFrom('sessionTokens').where('expiresAt', '<=', now).execute();
    },
  };
}
