import t from 'tap';
import {
  collectInquiryData,
  eraseInquiryData,
  followInquiryAddress,
} from '../../../domain/inquiries/personal-data.ts';
import { MINUTE } from '../../../domain/shared/time.ts';
import { inquiry, shows } from '../../support/content.ts';
import { member } from '../../support/memberships.ts';
import { startSite } from '../../support/site.ts';

const PAGE = '/admin/inquiries';
const names = (page) => page.props.inquiries.items.map(({ name }) => name);

t.test('the organization tier comes first, then whoever has waited longest', async (t) => {
  const site = await startSite(t);
  const city = await member(site, { tier: 'organization' });
  const senders = { Visitor: site.visitor(), Individual: await member(site), City: city };
  for (const [name, sender] of Object.entries(senders)) {
    await sender.post(
      '/contact',
      'inquiry',
      inquiry({ name, email: city.person.email, message: name }),
    );
    site.clock.advance(MINUTE);
  }
  const page = await (await site.signedIn({ role: 'staff' })).get(PAGE);
  t.same(
    names(page),
    ['City', 'Visitor', 'Individual'],
    'typing a member’s address gives no priority',
  );
  shows(t, page, ['Priority: organization tier']);
  t.equal(
    (await site.mails('support@example.org')).at(-1).subject,
    'Priority inquiry: General question',
  );
});

t.test('staff answer, reopen and delete an inquiry, each audited once', async (t) => {
  const site = await startSite(t);
  await site.visitor().post('/contact', 'inquiry', inquiry({ email: 'a?bcc=x@example.org' }));
  const staff = await site.signedIn({ role: 'staff' });
  const page = await staff.get(PAGE);
  t.match(page.html, 'href="mailto:a%3Fbcc%3Dx@example.org?subject=');
  const { id } = page.props.inquiries.items[0];
  const mark = (status, who = staff) => who.post(PAGE, `mark:${id}`, { id, status });

  t.equal((await mark('Answered', await site.signedIn({ role: 'door' }))).status, 403);
  await mark('Answered');
  t.same(names(await (await mark('Answered')).follow()), []);
  t.same(names(await staff.get(`${PAGE}?status=answered`)), ['Ada Example']);
  t.same(names(await (await mark('Unanswered')).follow()), ['Ada Example']);
  await mark('Deleted');
  t.equal((await mark('Answered')).status, 404);
  const log = await site.ports.auditLog.list({ subjectId: id }, 1);
  t.same(
    log.items.map(({ after }) => after.Status),
    ['Deleted', 'Unanswered', 'Answered'],
  );
});

t.test('a person’s inquiries are theirs to download, move and erase', async (t) => {
  const { ports, ...site } = await startSite(t);
  const ada = await site.signedIn({ email: 'ada@example.org' });
  await site.visitor().post('/contact', 'inquiry', inquiry({ message: 'Signed out' }));
  await ada.post('/contact', 'inquiry', inquiry({ message: 'Signed in' }));
  await site.visitor().post('/contact', 'inquiry', inquiry({ email: 'other@example.org' }));

  t.equal((await collectInquiryData(ports, ada.person)).length, 2);
  t.match(await collectInquiryData(ports, { ...ada.person, confirmedAt: null }), {
    length: 1,
    0: { message: 'Signed in' },
  });
  const moved = { ...ada.person, email: 'new@example.org' };
  await followInquiryAddress(ports, moved, 'ada@example.org');
  t.match(await collectInquiryData(ports, moved), [{ email: 'new@example.org' }]);
  await eraseInquiryData(ports, ada.person);
  t.equal(await ports.inquiries.countUnanswered(), 1);
  t.same(
    (await site.mails()).map(({ replyTo }) => replyTo),
    ['other@example.org'],
    'the copies mailed to staff go too',
  );
});
