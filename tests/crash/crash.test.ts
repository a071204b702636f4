import t from 'tap';
import { crashRun } from './crash-run.ts';

t.test('a few kills under traffic lose nothing and count nothing twice', async (t) => {
  const { faults, purchases, rsvps } = await crashRun(t, { kills: 6, seed: 1 });
  t.same(faults, []);
  t.ok(purchases > 0 && rsvps > 0, `${purchases} purchases and ${rsvps} RSVPs were acknowledged`);
});
