import { inviteToSeat } from '../../../domain/organizations/invite-to-seat.ts';
import { invitationLink, paidOrganization, seated } from '../organizations.ts';

export async function tour(site) {
  const staff = await site.signedIn({ role: 'staff' });
  const team = await paidOrganization(site, 'Town of Exampleville', {
    email: 'clerk@exampleville.example.org',
    firstName: 'Casey',
    lastName: 'Sample',
  });
  const { manager, organizationId } = team;
  const mayor = await seated(site, team, {
    email: 'mayor@exampleville.example.org',
    firstName: 'Morgan',
    lastName: 'Example',
  });
  const invited = await site.signedIn({ email: 'planner@exampleville.example.org' });
  const newcomer = 'ward.two@exampleville.example.org';
  for (const email of [invited.person.email, newcomer]) {
    await inviteToSeat(site.ports, staff.actor, { organizationId, email });
  }
  const linkFor = async (email) => new URL(await invitationLink(site, email)).pathname;
  return [
    { url: '/account/team', as: manager },
    { url: '/account/team', as: mayor },
    { url: '/account/team', as: invited },
    { url: await linkFor(newcomer) },
    { url: await linkFor(invited.person.email) },
    { url: await linkFor(invited.person.email), as: invited },
    { url: await linkFor(newcomer), as: mayor },
    { url: '/admin/organizations', as: staff },
    { url: `/admin/organizations/${organizationId}`, as: staff, private: true },
  ];
}
