import { openBrowser } from '../support/browser.ts';
import { firstVisit } from '../support/first-visit.ts';
import { benchSite } from './bench-site.ts';
import { report } from './load.ts';

export async function bytes(t) {
  const { total, scripts } = await firstVisit(await openBrowser(t, (await benchSite(t)).url), '/');
  const kb = (count) => (count / 1000).toFixed(1);
  report(
    'First visit to `/`',
    `${kb(total)} KB, of which JavaScript ${kb(scripts)} KB`,
    'at most 170 and 110 KB',
    total <= 170_000 && scripts <= 110_000,
  );
}
