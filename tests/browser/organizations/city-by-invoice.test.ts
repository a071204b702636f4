import t from 'tap';
import { PASSWORD } from '../../support/accounts.ts';
import { hydrated, openBrowser } from '../../support/browser.ts';
import { BILLING } from '../../support/invoices.ts';
import { invitationLink } from '../../support/organizations.ts';
import { startSite } from '../../support/site.ts';

const COUNCIL = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli'];
const addressOf = (name) => `${name.toLowerCase()}@sampleton.example.org`;

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByRole('main').getByText(text).first().waitFor();

async function visit(page, url) {
  await page.goto(url);
  await hydrated(page);
}

async function bootcampPrice(page) {
  await page.goto('/programs');
  const button = page.locator('#bootcamp-registration').getByRole('button', { name: /^Register/ });
  return /Free|\$\d+/.exec(await button.textContent())?.[0];
}

async function buyByInvoice({ site, open }) {
  const clerk = await open('/checkout/membership/organization', { as: await site.signedIn() });
  await clerk.getByLabel('Organization name').fill(BILLING.name);
  await clerk.getByRole('radio', { name: /^Invoice/ }).check();
  await press(clerk, 'Continue to payment');
  await clerk.getByLabel('Billing address').fill(BILLING.address);
  await clerk.getByLabel('Purchase order number').fill(BILLING.poNumber);
  await clerk.getByLabel('Billing contact’s email').fill(BILLING.contactEmail);
  await press(clerk, 'Send the invoice');
  await see(clerk, '$997.00 due February 10, 2027');
  return clerk;
}

async function recordCheck({ site, open }) {
  const staff = await open('/admin/invoices', {
    as: await site.signedIn({ role: 'staff' }),
    javaScript: false,
  });
  await staff.getByRole('link', { name: 'INV-00001' }).click();
  await staff.getByLabel('Check or transfer number').fill('4471');
  await press(staff, 'Record payment');
  await see(staff, 'Paid in full');
}

async function signUpFromMail({ site, open }, name) {
  const phone = await open(await invitationLink(site, addressOf(name)), {
    width: 360,
    javaScript: name === 'Ada',
  });
  await phone.getByLabel('First Name').fill(name);
  await phone.getByLabel('Last Name').fill('Sample');
  await phone.getByLabel('Password').fill(PASSWORD);
  await press(phone, 'Take my seat');
  await see(phone, 'Your seat with City of Sampleton');
  return phone;
}

t.test('a city buys by invoice, fills five seats and swaps one, and prices follow', async (t) => {
  const site = await startSite(t);
  const browser = await openBrowser(t, await site.listen());
  async function open(url, { javaScript = true, ...options }) {
    const page = await browser.newPage({ javaScript, ...options });
    await (javaScript ? visit(page, url) : page.goto(url));
    return page;
  }
  const town = { site, open };

  const clerk = await buyByInvoice(town);
  t.equal(await bootcampPrice(clerk), '$297', 'an unpaid invoice changes no price');
  await recordCheck(town);
  t.equal(await bootcampPrice(clerk), 'Free');

  await visit(clerk, '/account/team');
  await clerk.getByText('Give up seat').click();
  await press(clerk, 'Empty this seat');
  await see(clerk, '5 of 5 open');
  for (const name of COUNCIL) {
    await clerk.getByLabel('Invite by email').fill(addressOf(name));
    await press(clerk, 'Send invitation');
    await see(clerk, `${4 - COUNCIL.indexOf(name)} of 5 open`);
  }
  t.equal(await clerk.getByLabel('Invite by email').count(), 0, 'there is no sixth seat');
  t.equal(await bootcampPrice(clerk), '$297', 'a manager without a seat is no member');

  const phones = [];
  for (const name of COUNCIL) {
    phones.push(await signUpFromMail(town, name));
    t.equal(await bootcampPrice(phones.at(-1)), 'Free', name);
  }

  const successor = await open('/', {
    as: await site.signedIn({ email: addressOf('Fay') }),
    width: 360,
  });
  t.equal(await bootcampPrice(successor), '$297');
  await visit(clerk, '/account/team');
  const seat = clerk.getByRole('listitem').filter({ hasText: addressOf('Cleo') });
  await seat.locator('summary', { hasText: 'Swap' }).click();
  await seat.getByLabel('Email of who takes the seat').fill(addressOf('Fay'));
  await press(seat, 'Swap and invite');
  await see(clerk, 'Not accepted yet');
  await visit(successor, await invitationLink(site, addressOf('Fay')));
  await press(successor, 'Take my seat');
  await see(successor, 'Your seat with City of Sampleton');

  const prices = [];
  for (const phone of [...phones, successor]) prices.push(await bootcampPrice(phone));
  t.same(prices, ['Free', 'Free', '$297', 'Free', 'Free', 'Free']);
});
