import { createHmac } from 'node:crypto';

/** Events wait here until they are delivered or dropped, so a test decides when and in what order. */
export function webhookControls(state, secret) {
  let receiver = null;
  let held = false;

  const webhooks = {
    /** `receive({ body, signature })` returns the HTTP status that the site answered with. */
    sendTo(receive) {
      receiver = receive;
    },

    sign(event, timestamp = state.now()) {
      const body = JSON.stringify(event);
      const digest = createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
      return { body, signature: `t=${timestamp},v1=${digest}` };
    },

    /** Removes and returns the waiting events. Those that are not sent later are dropped. */
    take() {
      state.catchUp();
      return state.undelivered.splice(0);
    },

    /** Sends these events one by one. Those not answered with 2xx wait to be sent again. */
    async send(events) {
      const statuses = [];
      for (const event of events) {
        const status = await receiver(webhooks.sign(event));
        if (status >= 300) state.undelivered.push(event);
        statuses.push(status);
      }
      return statuses;
    },

    /** Sends all that waits. `arrange` may reorder, repeat or leave out events. */
    deliver: (arrange = (events) => events) => webhooks.send(arrange(webhooks.take())),

    /** The hosted pages deliver before they send the buyer back, unless webhooks are held. */
    hold() {
      held = true;
    },

    release() {
      held = false;
      return webhooks.deliver();
    },

    async deliverUnlessHeld() {
      if (receiver && !held) await webhooks.deliver();
    },
  };
  return webhooks;
}
