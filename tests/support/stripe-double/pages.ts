import { formatAmount } from '../../../domain/shared/money.ts';
import { ApiError, find, insist } from './errors.ts';
import { isLive } from './life/subscriptions.ts';

const escape = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const page = (title, parts, status = 200) => ({
  status,
  headers: { 'content-type': 'text/html; charset=utf-8' },
  text: `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,">
    <main><h1>${title}</h1>${parts.join('')}</main></html>`,
});

const button = (label, action, id = '') =>
  `<form method="post"><input type="hidden" name="id" value="${id}">
    <button name="action" value="${action}">${label}</button></form>`;

const goTo = (location) => ({ status: 303, headers: { location }, text: '' });

function checkoutPage(state, controls, id, form) {
  const session = find(state, 'checkout.session', id);
  insist(session.status === 'open', `This checkout is ${session.status}.`);
  const action = form.get('action');
  if (action === 'cancel') return goTo(session.cancel_url);
  if (action === 'pay') {
    controls.pay(id);
    return goTo(session.success_url.replace('{CHECKOUT_SESSION_ID}', id));
  }
  if (action === 'decline') controls.decline(id);
  const product = state.get(state.notes.get(id).terms.price.product);
  return page('Stripe Checkout', [
    action === 'decline' ? '<p role="alert">The card was declined.</p>' : '',
    `<p>${escape(product.name)}</p><p>Due today: ${formatAmount(session.amount_total)}</p>`,
    button('Pay', 'pay'),
    button('Decline', 'decline'),
    button('Cancel', 'cancel'),
  ]);
}

function portalPage(state, controls, id, form) {
  const session = find(state, 'billing_portal.session', id);
  const notes = state.notes.get(id);
  notes.opened ||= state.now() - session.created <= 300;
  insist(notes.opened, 'This link has expired.');
  if (form.get('action') === 'cancel') controls.cancelInPortal(form.get('id'));
  if (form.get('action') === 'undo') controls.undoCancel(form.get('id'));
  const owned = (kind) => state.all(kind).filter(({ customer }) => customer === session.customer);
  return page('Stripe billing portal', [
    ...owned('subscription')
      .filter(isLive)
      .map((each) =>
        each.cancel_at
          ? button('Keep subscription', 'undo', each.id)
          : button('Cancel subscription', 'cancel', each.id),
      ),
    ...owned('invoice').map(({ total, status }) => `<p>${formatAmount(total)}, ${status}</p>`),
    `<a href="${escape(session.return_url)}">Return to G.A.I.N.</a>`,
  ]);
}

function invoicePage(state, controls, id, form) {
  const invoice = find(state, 'invoice', id);
  if (form.get('action') === 'pay') controls.payInvoice(id);
  return page('Stripe invoice', [
    `<p>${formatAmount(invoice.total)}, ${invoice.status}</p>`,
    invoice.status === 'open' ? button('Pay', 'pay') : '',
  ]);
}

const pages = { pay: checkoutPage, portal: portalPage, invoice: invoicePage };

/** Stripe's hosted pages, with the practice pages' button names so that one journey fits both. */
export const pageHandler =
  (state, controls, webhooks) =>
  async ({ method, url, body }) => {
    const [, name, id] = url.split('/');
    try {
      insist(Object.hasOwn(pages, name), 'There is no such page.');
      state.catchUp();
      const answer = pages[name](state, controls, id, new URLSearchParams(body));
      if (method === 'POST') await webhooks.deliverUnlessHeld();
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return page('Something went wrong', [`<p>${escape(error.message)}</p>`], error.status);
    }
  };
