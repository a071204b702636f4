import assert from 'node:assert/strict';
import { acceptInvitation } from '../../domain/organizations/accept-invitation.ts';
import { inviteToSeat } from '../../domain/organizations/invite-to-seat.ts';
import { leaveSeat } from '../../domain/organizations/leave-seat.ts';
import { reassignSeat } from '../../domain/organizations/reassign-seat.ts';
import { said } from './outcome.ts';

async function accept({ ports, model, db }, person) {
  const query = db().selectFrom('invitations').select('id').where('email', '=', person.email);
  const invitation = await query.executeTakeFirst();
  if (!invitation || (await acceptInvitation(ports, person.actor, invitation)).ok)
    model.seated.add(person.id);
}

export async function changeSeats(world) {
  const { ports, model, random, people } = world;
  const { organizationId, seated } = model;
  if (!organizationId) return null;
  const manager = people[1].actor;
  const outsiders = random.shuffle(people.filter(({ id }) => !seated.has(id)));
  const holder = random.pick(people.filter(({ id }) => seated.has(id)));
  if (holder && random.chance(0.15)) {
    assert.equal(said(await leaveSeat(ports, holder.actor, organizationId)), 'ok');
    seated.delete(holder.id);
    return `${holder.id} leaves their seat`;
  }
  if (holder && random.chance(0.4)) {
    const [next] = outsiders;
    const swap = { organizationId, personId: holder.id, email: next.email };
    const result = await reassignSeat(ports, manager, swap);
    if (result.ok) seated.delete(holder.id);
    if (result.ok) await accept(world, next);
    return `${holder.id}'s seat goes to ${next.id}: ${said(result)}`;
  }
  const invited = outsiders.slice(0, random.pick([1, 2, 5]));
  const results = await Promise.all(
    invited.map(({ email }) => inviteToSeat(ports, manager, { organizationId, email })),
  );
  for (const [index, person] of invited.entries())
    if (results[index].ok) await accept(world, person);
  return `seats for ${invited.map(({ id }, index) => `${id} ${said(results[index])}`).join(', ')}`;
}
