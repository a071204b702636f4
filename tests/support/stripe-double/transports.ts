import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import Stripe from 'stripe';

/** The SDK's `httpClient` option: requests reach the double with no socket in between. */
export const inProcessClient = (handle, trouble) => ({
  getClientName: () => 'stripe-double',
  async makeRequest(_host, _port, url, method, headers, body, _protocol, timeout) {
    const { delay } = trouble;
    if (delay) await sleep(Math.min(delay, timeout));
    if (delay >= timeout) throw Stripe.HttpClient.makeTimeoutError();
    const { Authorization: authorization, 'Idempotency-Key': idempotencyKey } = headers;
    const answer = handle({ method, url, body, authorization, idempotencyKey });
    if (answer.lost) throw Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' });
    return {
      getStatusCode: () => answer.status,
      getHeaders: () => answer.headers,
      getRawResponse: () => answer,
      toJSON: async () => JSON.parse(answer.text),
    };
  },
});

/** Serves on a free loopback port. `respond` gets `{ method, url, headers, body }`. */
async function serve(respond) {
  async function answerTo(request, response) {
    try {
      const { method, url, headers } = request;
      const answer = await respond({ method, url, headers, body: await text(request) });
      if (answer.lost) response.destroy();
      else response.writeHead(answer.status, answer.headers).end(answer.text);
    } catch (error) {
      response.writeHead(500, { 'content-type': 'text/plain' }).end(error.stack);
    }
  }
  const server = createServer((request, response) => void answerTo(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

/** The API under /v1/ and the hosted pages beside it, on an origin that is not the site's. */
export const serveDouble = (handle, showPage, trouble) =>
  serve(async ({ headers, ...request }) => {
    if (!request.url.startsWith('/v1/')) return showPage(request);
    if (trouble.onHang) return new Promise(() => trouble.onHang());
    if (trouble.delay) await sleep(trouble.delay, undefined, { ref: false });
    const { authorization, 'idempotency-key': idempotencyKey } = headers;
    return handle({ ...request, authorization, idempotencyKey });
  });
