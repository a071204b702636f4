import type { Person } from '../accounts/person.ts';
import { staffPathOf } from '../memberships/holder-contact.ts';
import { organizationStanding } from '../memberships/standing-of.ts';
import { stopUnmanagedRenewal } from '../payments/stop-unmanaged-renewal.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { dayOf } from '../shared/time.ts';
import { flagForStaff } from '../staff/flags.ts';
import { managedOrganizations } from './managed-organizations.ts';
import { isClaimed } from './seat.ts';
import { setManager } from './set-manager.ts';
import { vacateSeat } from './vacate-seat.ts';

// Anyone can sign up with another's address, so an unconfirmed one claims no invitation.
const invitationsOf = async ({ invitations }: Needs<'invitations'>, person: Person) =>
  person.confirmedAt === null ? [] : invitations.sentTo(person.email);

export async function collectOrganizationData(
  ports: Needs<'organizations' | 'seats' | 'invitations'>,
  person: Person,
) {
  const invitedBy = [];
  for (const { organizationId } of await invitationsOf(ports, person)) {
    invitedBy.push((await ports.organizations.find(organizationId))?.name);
  }
  const seats = (await ports.seats.heldBy(person.id)).filter((seat) => isClaimed(seat, person));
  return {
    manages: (await managedOrganizations(ports, person)).map(({ name }) => name),
    seats: seats.map(({ organizationName, heldSince }) => ({
      organization: organizationName,
      since: heldSince && dayOf(heldSince),
    })),
    invitedBy,
  };
}

/** An organization outlives its manager: its membership and its other seats go on. */
export async function eraseOrganizationData(
  ports: NeedsOf<typeof vacateSeat> &
    NeedsOf<typeof setManager> &
    NeedsOf<typeof stopUnmanagedRenewal>,
  person: Person,
) {
  for (const { id } of await invitationsOf(ports, person)) await ports.invitations.remove(id);
  for (const { organizationName: _name, ...seat } of await ports.seats.heldBy(person.id)) {
    await vacateSeat(ports, seat);
  }
  for (const organization of await ports.organizations.managedBy(person.id)) {
    await setManager(ports, organization, null);
    await stopUnmanagedRenewal(ports, organization.id);
    if (!(await organizationStanding(ports, organization.id)).member) continue;
    await flagForStaff(ports, {
      key: `no-manager:${organization.id}:${person.id}`,
      message: `The manager of ${organization.name} deleted their account. Name a new one.`,
      path: staffPathOf({ kind: 'organization', id: organization.id }),
    });
  }
}
