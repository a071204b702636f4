import { buyMembership } from '../../../domain/payments/buy-membership.ts';
import { buyProgram } from '../../../domain/payments/buy-program.ts';
import { openPortal } from '../../../domain/payments/open-portal.ts';

const pathOf = (result) => new URL(result.value).pathname;

export async function tour(site) {
  const { ports } = site;
  const { actor } = await site.signedIn({ email: 'practice.buyer@example.org' });
  const join = ({ actor: buyer }) =>
    buyMembership(ports, buyer, { tier: 'individual', method: 'card' });
  const paid = pathOf(await join({ actor }));
  await site.visitor().post(paid, 'pay');
  const urls = [
    paid,
    pathOf(await join(await site.signedIn({ email: 'practice.joiner@example.org' }))),
    pathOf(await buyProgram(ports, actor, { programId: 'toolkit', method: 'card' })),
    pathOf(await openPortal(ports, actor, { subscriptionId: null, back: '/account' })),
  ];
  return urls.map((url) => ({ url }));
}
