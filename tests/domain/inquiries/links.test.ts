import t from 'tap';
import { hasTooManyLinks } from '../../../domain/inquiries/inquiry.ts';

t.test('a message may hold three links, each counted once', async (t) => {
  const three = 'https://www.example.org '.repeat(3);
  t.notOk(hasTooManyLinks(three));
  t.ok(hasTooManyLinks(`${three} WWW.example.org`));
});
