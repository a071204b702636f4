import type { SessionStore } from '../../../domain/accounts/ports.ts';
import type { Db } from '../unit-of-work.ts';

export const sqliteSessions = (db: Db): SessionStore => ({
  async add(session) {
    await db().insertInto('sessions').values(session).execute();
  },
  async findWithPerson(tokenDigest) {
    const row = await db()
      .selectFrom('sessions')
      .innerJoin('people', 'people.id', 'sessions.personId')
      .selectAll('people')
      .select(['sessions.id as sessionId', 'channel', 'signedInAt', 'expiresAt'])
      .where('tokenDigest', '=', tokenDigest)
      .executeTakeFirst();
    if (!row) return undefined;
    const { sessionId: id, channel, signedInAt, expiresAt, ...person } = row;
    return {
      person,
      session: { id, personId: person.id, channel, tokenDigest, signedInAt, expiresAt },
    };
  },
});
