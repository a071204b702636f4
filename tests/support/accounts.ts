import { TOTP, URI } from 'otpauth';
import { member } from './memberships.ts';

export const PASSWORD = 'peach orchard lantern';

export const browserDevice = { channel: 'browser', userAgent: '', networkAddress: '192.0.2.1' };

/** Signs up through the page. The client is signed in, with an unconfirmed address. */
export async function signUpAs(site, email, details = {}) {
  const client = site.visitor();
  const fields = { firstName: 'Avery', lastName: 'Sample', email, password: PASSWORD, ...details };
  const answer = await client.post('/auth', 'sign-up', fields);
  if (answer.status !== 303) throw new Error(`Sign-up failed: ${JSON.stringify(answer.errors)}`);
  return { ...client, person: await site.ports.people.findByEmail(email) };
}

/** The newest link of a kind (confirm, reset, new-address) that an address was mailed. */
export async function mailedLink(site, email, kind) {
  const links = (await site.mails(email)).flatMap((mail) => mail.links);
  return links.findLast((link) => link.includes(`/auth/${kind}/`));
}

/** Signs up and confirms the address. */
export async function confirmedAccount(site, email, details = {}) {
  const client = await signUpAs(site, email, details);
  await client.post(await mailedLink(site, email, 'confirm'), 'confirm');
  return client;
}

export async function logIn(site, email, password = PASSWORD) {
  const client = site.visitor();
  return { ...client, answer: await client.post('/auth', 'login', { email, password }) };
}

export async function resetAs(site, email, password, details = {}) {
  const client = site.visitor();
  await client.post('/auth/forgot', 'forgot', { email });
  const link = await mailedLink(site, email, 'reset');
  return { ...client, answer: await client.post(link, 'reset', { password, ...details }) };
}

/** The signed-in person as the navigation shows them, or null. */
export const viewerOf = async (client) => (await client.get('/about')).payload.viewer;

/** Turns two-step on. `nextCode` moves the clock to a code that has not been used. */
export async function turnOnTwoStep(site, client) {
  await client.post('/account/security', 'begin-two-step');
  const { secret } = URI.parse((await client.get('/account/security/two-step')).props.setup.uri);
  const code = () => TOTP.generate({ secret, timestamp: site.clock.now() });
  const { props } = await client.post('/account/security/two-step', 'finish', { code: code() });
  function nextCode() {
    site.clock.advance(30_000);
    return code();
  }
  return { code, nextCode, secret: secret.base32, recoveryCodes: props.recoveryCodes };
}

/** A member who is in the directory, with their address shown. */
export async function listedMember(site, details = {}, days = 365) {
  const who = await member(site, { ...details, days });
  await who.post('/account/profile', 'listing', { listed: 'on', showEmail: 'on' });
  return who;
}
