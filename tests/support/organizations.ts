import { standingOf } from '../../domain/memberships/standing-of.ts';
import { acceptInvitation } from '../../domain/organizations/accept-invitation.ts';
import { inviteToSeat } from '../../domain/organizations/invite-to-seat.ts';
import { paidInvoice } from './invoices.ts';
import { succeeded } from './results.ts';

/** An organization that has paid for a year, with its buyer in the first seat. */
export async function paidOrganization(site, name = 'City of Sampleton', buyer = {}) {
  const manager = await site.signedIn(buyer);
  const wanted = { tier: 'organization', organizationName: name };
  const invoice = await paidInvoice(site, manager, wanted, { name, contactEmail: '' });
  return { manager, invoice, organizationId: invoice.holderId };
}

export const invite = ({ ports }, { manager, organizationId }, email) =>
  inviteToSeat(ports, manager.actor, { organizationId, email });

export const invitationLink = async (site, email) =>
  (await site.mails(email))
    .flatMap(({ links }) => links)
    .findLast((link) => link.includes('/invitations/'));

/** Accepts the newest invitation that was mailed to an address, by default their own. */
export async function accept(site, who, email = who.person.email) {
  const token = (await invitationLink(site, email)).split('/').at(-1);
  return acceptInvitation(site.ports, who.actor, { token });
}

/** A new person who was invited to a seat and took it. */
export async function seated(site, team, details = {}) {
  const who = await site.signedIn(details);
  succeeded(await invite(site, team, who.person.email));
  succeeded(await accept(site, who));
  return who;
}

export const isMember = async ({ ports }, { person }) =>
  (await standingOf(ports, person.id)).member;

export const lastDayOf = async ({ ports }, { person }) =>
  (await standingOf(ports, person.id)).membership?.lastDay;
