import { inquiry, w9 } from '../content.ts';
import { member } from '../memberships.ts';

export async function tour(site) {
  const staff = await site.signedIn({ role: 'staff' });
  const city = await member(site, { tier: 'organization' });
  await staff.post('/admin/content', 'w9', { file: w9() });
  await site.visitor().post('/contact', 'inquiry', inquiry());
  await city.post('/contact', 'inquiry', inquiry({ email: city.person.email, topic: 'billing' }));

  const states = [undefined, await site.signedIn(), city];
  const open = ['/', '/programs', '/membership', '/smart-incubator', '/about', '/contact'];
  const tabs = ['contact', 'invoices', 'leadership', 'statistics', 'charts'];
  return [
    ...open.flatMap((url) => states.map((as) => ({ url, as }))),
    ...tabs.map((tab) => ({ url: `/admin/content?tab=${tab}`, as: staff })),
    { url: '/admin/content/w9.pdf', as: staff, download: true },
    { url: '/admin/inquiries', as: staff },
  ];
}
