import { operator } from '../../domain/accounts/actor.ts';
import { grantMembership } from '../../domain/memberships/change-membership.ts';
import { createOrganization } from '../../domain/organizations/create-organization.ts';
import { succeeded } from './results.ts';

/** A signed-in member, whose own grant or whose organization's lasts for decades. */
export async function member(site, tier = 'individual') {
  const who = await site.signedIn();
  const { ports } = site;
  const founded = () =>
    createOrganization(ports, {
      name: `City of Example ${who.person.lastName}`,
      buyerId: who.person.id,
    });
  const holder =
    tier === 'individual'
      ? { kind: 'person', id: who.person.id }
      : { kind: 'organization', id: (await ports.transaction(founded)).id };
  const granted = await grantMembership(ports, operator, {
    holder,
    tier,
    lastDay: '2099-12-31',
    note: '',
  });
  succeeded(granted);
  return who;
}

export const inquiry = (changes = {}) => ({
  name: 'Ada Example',
  email: 'ada@example.org',
  organization: 'City of Example',
  topic: 'general',
  message: 'Could you hold a town hall in our county?',
  ...changes,
});

export const w9 = (text = 'a fictional W-9') => new File([`%PDF-1.7\n${text}`], 'w9.pdf');

export const live = { env: { BASE_URL: 'https://gain.example.org' } };

/** Asserts that a page shows each of the phrases, in any order. */
export function shows(t, page, phrases) {
  t.same(
    phrases.filter((phrase) => !page.text.includes(phrase)),
    [],
    'no phrase is missing',
  );
}
