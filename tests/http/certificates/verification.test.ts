import t from 'tap';
import { readPdf } from '../../support/pdf.ts';
import { graduate } from '../../support/programs.ts';
import { startSite } from '../../support/site.ts';

t.test(
  'anyone with the number can verify it, and only its holder and staff get the PDF',
  async (t) => {
    const site = await startSite(t);
    const ada = await graduate(site, { firstName: 'Ada', lastName: 'Sample' });
    const verify = (code) => site.visitor().post('/certificates', 'verify', { code });
    const page = await (await verify(ada.code.toLowerCase().replaceAll('-', ' '))).follow();
    t.match(page.text, /This certificate is valid.*Ada Sample.*8 contact hours/);
    for (const secret of [ada.person.email, ada.person.id]) t.notMatch(page.html, secret);
    t.match(page.html, 'noindex');
    t.match((await verify('0000-0000-0000')).errors, [{ field: 'code' }]);
    t.equal((await site.visitor().get('/certificates/nothing')).status, 404);

    const pdf = `/account/certificates/${ada.code}/pdf`;
    t.match((await readPdf((await ada.get(pdf)).bytes)).text, ada.code);
    t.equal((await (await site.signedIn({ role: 'staff' })).get(pdf)).status, 200);
    t.equal((await (await site.signedIn()).get(pdf)).status, 404);
  },
);

t.test('staff correct a name, revoke and restore', async (t) => {
  const site = await startSite(t);
  const { code, cohortId, get } = await graduate(site);
  const staff = await site.signedIn({ role: 'staff' });
  const act = (form, fields = {}) =>
    staff.post(`/admin/cohorts/${cohortId}/certificates`, form, { code, ...fields });
  const shown = () => site.visitor().get(`/certificates/${code}`);
  await act('rename', { holderName: 'Hon. Ada Sample' });
  t.match((await shown()).text, 'Hon. Ada Sample');
  await act('revoke', { reason: 'Issued in error' });
  t.match((await shown()).text, 'This certificate is not valid');
  t.notMatch((await shown()).html, /Ada Sample|Issued in error/);
  t.equal((await get(`/account/certificates/${code}/pdf`)).status, 403);
  t.match((await staff.get('/admin/audit')).text, /Revoked a certificate.*Issued in error/);
  await act('restore');
  t.match((await shown()).text, 'This certificate is valid');
});
