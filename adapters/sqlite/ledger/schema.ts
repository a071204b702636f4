import { defineEntity, p } from '@mikro-orm/core';
import type { LedgerEntry } from '../../../domain/ledger/ledger.ts';
import { flag, id, instant, integer, oneOf, product, text } from '../columns.ts';
import { orders } from '../orders/schema.ts';
import { byProductIndex } from './by-product.ts';

const refusal = "select raise(abort, 'A ledger entry is never changed.')";

export const ledger = defineEntity({
  name: 'ledger',
  properties: {
    id: id(),
    kind: oneOf<LedgerEntry['kind']>(),
    amount: integer(),
    at: instant(),
    source: oneOf<LedgerEntry['source']>(),
    orderId: () => p.manyToOne(orders).mapToPk(),
    paymentId: text(),
    partOf: text().nullable(),
    ...product(),
    buyerId: text().nullable().index(),
    organizationId: text().nullable().index(),
    renewal: flag(),
    reference: text(),
  },
  indexes: [{ properties: ['at', 'amount', 'productKind', 'productId', 'title'] }, byProductIndex],
  triggers: [
    { name: 'ledger_kept', timing: 'before', events: ['update', 'delete'], body: refusal },
    // "Insert or replace" deletes without firing the trigger above.
    {
      name: 'ledger_no_replace',
      timing: 'before',
      events: ['insert'],
      body: 'select raise(ignore) from ledger where id = new.id',
    },
  ],
});
