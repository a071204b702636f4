import { setTimeout as sleep } from 'node:timers/promises';

const PURCHASES = [
  ['create-checkout', { tier: 'individual' }],
  ['create-program-checkout', { programName: 'toolkit' }],
];

/** Visitors and Stripe, who each try again whenever the server dies under them. */
export function traffic({ url, stripe, buyers, events, random }) {
  const acknowledged = { rsvps: [], purchases: [] };
  const running = new AbortController();
  let guests = 0;
  let answers = 0;

  async function post(path, headers, body) {
    // Each comes from a network of its own, as one address would soon be past its rate.
    const from = { 'x-forwarded-for': `2001:db8:${Math.floor(random() * 65_535).toString(16)}::1` };
    try {
      const response = await fetch(url + path, {
        method: 'POST',
        headers: { ...from, ...headers },
        body,
        redirect: 'manual',
      });
      const text = await response.text();
      answers++;
      return { status: response.status, text };
    } catch {
      await sleep(100);
      return { status: 599 };
    }
  }

  /** Someone who never heard back buys again, and pays on every payment page they are given. */
  async function buy() {
    const buyer = buyers.pop();
    if (!buyer) return sleep(100);
    const [call, wanted] = PURCHASES[Math.floor(random() * PURCHASES.length)];
    let pressesLeft = 1 + Math.floor(random() * 3);
    while (pressesLeft > 0 && !running.signal.aborted) {
      const answer = await post(
        `/functions/v1/${call}`,
        { authorization: `Bearer ${buyer.token}` },
        JSON.stringify(wanted),
      );
      if (answer.status >= 500) continue;
      pressesLeft--;
      const checkout = stripe.get(JSON.parse(answer.text).url?.split('/').at(-1));
      if (checkout?.object !== 'checkout.session' || checkout.status !== 'open') continue;
      stripe.pay(checkout.id);
      acknowledged.purchases.push({ personId: buyer.id, call });
    }
    return undefined;
  }

  async function rsvp() {
    const [email, event] = [
      `guest${++guests}@example.org`,
      events[Math.floor(random() * events.length)],
    ];
    const fields = new URLSearchParams({ _form: 'rsvp', name: 'Test Guest', email });
    const { status } = await post(`/events/${event.id}`, {}, fields);
    if (status === 200) acknowledged.rsvps.push({ email, eventId: event.id });
  }

  stripe.webhooks.sendTo(
    async ({ body, signature }) =>
      (await post('/webhooks/stripe', { 'stripe-signature': signature }, body)).status,
  );
  async function notify() {
    await stripe.webhooks.deliver((waiting) =>
      waiting.flatMap((event) => (random() < 0.2 ? [event, event] : [event])),
    );
    await sleep(20);
  }

  async function repeat(step) {
    while (!running.signal.aborted) await step();
  }
  const loops = [buy, buy, rsvp, rsvp, notify].map(repeat);

  return {
    acknowledged,
    /** Resolves once the server has given this many more answers, however slow the machine is. */
    async answered(count) {
      const target = answers + count;
      while (answers < target) await sleep(2);
    },
    stop() {
      running.abort();
      return Promise.all(loops);
    },
  };
}
