/** The compressed bytes of every body that a browser with an empty cache fetches for a page. */
export async function firstVisit(browser, url) {
  const page = await browser.newPage();
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request));
  await page.goto(url, { waitUntil: 'networkidle' });
  const bytes = { total: 0, scripts: 0 };
  for (const request of requests) {
    const { responseBodySize } = await request.sizes();
    bytes.total += responseBodySize;
    if (request.url().endsWith('.js')) bytes.scripts += responseBodySize;
  }
  return { ...bytes, paths: requests.map((request) => new URL(request.url()).pathname) };
}
