// The ceiling: Fastify with no plugins, sending given bytes from memory and a constant JSON answer.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';

const page = readFileSync(process.argv[2]);
const app = Fastify();
app.get(
  '/',
  (_request, reply) => void reply.type('text/html').header('content-encoding', 'br').send(page),
);
app.post(
  '/functions/v1/check-subscription',
  (_request, reply) =>
    void reply.send({
      subscribed: true,
      subscription_tier: 'individual',
      subscription_end: '2028-01-01T05:00:00.000Z',
    }),
);
await app.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
