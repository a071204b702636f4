import type { InvitationStore } from '../../../domain/organizations/ports.ts';
import type { Db } from '../unit-of-work.ts';

export function sqliteInvitations(db: Db): InvitationStore {
  const all = () => db().selectFrom('invitations').selectAll();
  return {
    async add(invitation) {
      await db().insertInto('invitations').values(invitation).execute();
    },
    async remove(id) {
      await db().deleteFrom('invitations').where('id', '=', id).execute();
    },
    find: (id) => all().where('id', '=', id).executeTakeFirst(),
    of: (organizationId) => all().where('organizationId', '=', organizationId).execute(),
    sentTo: (email) => all().where('email', '=', email).orderBy('sentAt').execute(),
  };
}
