import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright';
import { findBrowser } from './find-browser.ts';

// Chromium reports a refused form's status as a console error.
const REFUSAL = /the server responded with a status of (4\d\d|503)/;

/** Chromium on a site's address. A console error in any of its pages fails the test. */
export async function openBrowser(t, baseURL) {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  const errors = [];
  t.teardown(async () => {
    await browser.close();
    if (errors.length > 0) throw new Error(`Console errors:\n${errors.join('\n')}`);
  });

  /** A page with cookies of its own. `as` is a client from `site.signedIn()`. */
  async function newPage({ as = null, javaScript = true, width = 1280, ...options } = {}) {
    const context = await browser.newContext({
      baseURL,
      javaScriptEnabled: javaScript,
      viewport: { width, height: 800 },
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(30_000);
    await context.addCookies(
      Object.entries(as?.cookies ?? {}).map(([name, value]) => ({
        name,
        value: encodeURIComponent(value),
        url: baseURL,
      })),
    );
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.message}`));
    page.on('console', (message) => {
      if (message.type() === 'error' && !REFUSAL.test(message.text()))
        errors.push(`${page.url()}: ${message.text()}`);
    });
    return page;
  }

  return { newPage, errors };
}

export const hydrated = (page) => page.locator('#root[data-hydrated]').waitFor();

/** What axe finds against WCAG 2.2 AA and its best practices, a line each. */
export async function violations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations: found } = await new AxeBuilder({ page })
    .withTags(tags)
    .setLegacyMode()
    .analyze();
  return found.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
