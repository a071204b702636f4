import t from 'tap';
import { openBrowser } from '../../support/browser.ts';
import { firstVisit } from '../../support/first-visit.ts';
import { startSite } from '../../support/site.ts';

t.test('a first visit to the home page stays within its bytes', async (t) => {
  const site = await startSite(t);
  const { total, scripts, paths } = await firstVisit(
    await openBrowser(t, await site.listen()),
    '/',
  );
  t.ok(total <= 170_000, `${total} bytes in all`);
  t.ok(scripts <= 110_000, `${scripts} bytes of JavaScript`);
  t.notMatch(paths.join(' '), /Chart|Map|Shell|area-/, 'no charts and no back office');
});
