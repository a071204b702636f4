import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import t from 'tap';
import { timeOf } from '../../domain/shared/time.ts';
import { fileAt } from '../../server/cli/files.ts';
import { maintenance } from '../../server/composition/maintenance.ts';
import { readConfig } from '../../server/config/read-config.ts';
import { addStarterCourses } from '../../server/starter-courses.ts';
import { logIn } from '../support/accounts.ts';
import { scratchFolder, testClock } from '../support/product.ts';
import { startSite } from '../support/site.ts';

const releases = globSync(join(import.meta.dirname, '../fixtures/releases/*.tar.gz'));

function rowCounts(folder) {
  const database = new Sqlite(join(folder, 'gain.sqlite'));
  const tables = database
    .prepare("select name from sqlite_master where type = 'table' and name != 'migrations'")
    .pluck()
    .all();
  const counts = tables.map((name) => [
    name,
    database
      .prepare(`select count(*) from "${String(name)}"`)
      .pluck()
      .get(),
  ]);
  database.close();
  return Object.fromEntries(counts);
}

function addressesNotOnFile(folder) {
  const database = new Sqlite(join(folder, 'gain.sqlite'));
  const { length } = database
    .prepare(
      `select email from bookings where email != '' union select email from inquiries
        except select email from people`,
    )
    .all();
  database.close();
  return length;
}

t.test('a release has left its data to be opened', async (t) => t.ok(releases.length > 0));

for (const file of releases) {
  const known = JSON.parse(readFileSync(file.replace('.tar.gz', '.json'), 'utf8'));

  t.test(`the data of release ${known.release} opens whole`, async (t) => {
    const DATA_DIR = scratchFolder(t);
    const folder = maintenance(readConfig({ DATA_DIR }));
    const { createdAt } = await folder.restore(await fileAt(file), false);
    const stored = rowCounts(DATA_DIR);
    stored.people += addressesNotOnFile(DATA_DIR);

    const site = await startSite(t, {
      onDisk: true,
      env: { DATA_DIR },
      clock: testClock(createdAt),
    });
    t.has(rowCounts(DATA_DIR), stored, 'every table keeps its rows, and guests join People');
    t.equal(addressesNotOnFile(DATA_DIR), 0);
    t.same(folder.databaseFaults(), []);

    const member = await logIn(site, known.member, known.password);
    t.match((await member.get('/account')).text, 'Subscription Status: Active');
    const owner = await site.signedIn({ role: 'owner' });
    t.match((await owner.get('/admin')).text, known.dashboard);
    const report = (await owner.get('/admin/report')).text;
    t.match(report, known.report);
    // The earliest releases had no courses.
    if (known.outcomes) t.match(report, known.outcomes);
    for (const { method, path, view } of site.routeTable) {
      if (method === 'GET' && view && /^\/admin[^:]*$/.test(path))
        t.ok((await owner.get(path)).status < 400, path);
    }

    const visitor = site.visitor();
    t.match((await visitor.get('/programs/bootcamp')).text, /Who it is for.*Outcomes.*Syllabus/);
    const sitemap = (await visitor.get('/sitemap.xml')).html;
    t.match(sitemap, '/terms</loc>');
    for (const [, path = ''] of sitemap.matchAll(/<loc>http:\/\/[^/]+([^<]*)/g))
      t.equal((await visitor.get(path)).status, 200, path);

    await site.runJobs('settle-stale-customers');
    const terms = await site.product.db().selectFrom('terms').selectAll().execute();
    const byCard = terms.filter(({ source, endedBy }) => source === 'card' && !endedBy);
    const times = new Set(byCard.map(({ accessUntil }) => timeOf(accessUntil)));
    t.same([...times], ['00:00'], 'card years last to the end of their last day');

    const mailed = (await site.mails()).length;
    await site.runJobs('welcome-members');
    t.equal((await site.mails()).length, mailed, 'nobody who had joined is welcomed');
    await addStarterCourses(site.ports);
    t.match((await member.get('/account')).text, /Your next step.*(Start|Continue) the course/i);
  });
}
