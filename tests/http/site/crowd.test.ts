import t from 'tap';
import { PASSWORD } from '../../support/accounts.ts';
import { JOIN_URL, townHall } from '../../support/events.ts';
import { startSite } from '../../support/site.ts';

const ROOM = 200;

t.test('a room of 200 on one network address signs up and RSVPs at once', async (t) => {
  const site = await startSite(t);
  const event = await townHall(site, { capacity: ROOM, format: 'online', joinUrl: JOIN_URL });
  // One hash serves for all. The password adapter's own test queues a whole room.
  const { passwords } = site.ports;
  const hashed = await passwords.hash(PASSWORD);
  site.ports.passwords = { ...passwords, hash: async () => hashed };

  async function attend(_, seat) {
    const phone = site.visitor();
    const details = { firstName: 'Test', lastName: 'Guest', password: PASSWORD };
    const answers = [
      await phone.post('/auth', 'sign-up', { ...details, email: `seat${seat}@example.org` }),
      await phone.post(`/events/${event.id}`, 'attend'),
    ];
    return answers.map(({ status, location }) => `${status} ${location?.split('/')[1]}`).join();
  }

  const outcomes = await Promise.all(Array.from({ length: ROOM }, attend));
  t.same([...new Set(outcomes)], ['303 auth,303 tickets']);
  const confirmations = (await site.mails()).filter(({ subject }) =>
    subject.startsWith('You are confirmed'),
  );
  t.equal(new Set(confirmations.map(({ to }) => to)).size, ROOM);
});
