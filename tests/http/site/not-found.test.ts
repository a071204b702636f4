import t from 'tap';
import { startSite } from '../../support/site.ts';

t.test('an unknown path is a 404 page, and is logged without its query', async (t) => {
  const site = await startSite(t);
  const page = await site.visitor().get('/nowhere?token=private');
  t.equal(page.status, 404);
  t.match(page.text, 'Oops! Page not found');
  t.ok(site.logged.some(({ path }) => path === '/nowhere'));
  t.notMatch(JSON.stringify(site.logged), 'private');
});

t.test('the not-found page knows who is signed in', async (t) => {
  const site = await startSite(t);
  const mayor = await site.signedIn({ email: 'mayor@example.org' });
  t.match((await mayor.get('/nowhere')).text, 'Welcome back, mayor@example.org');
});
