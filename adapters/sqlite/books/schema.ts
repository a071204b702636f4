import { defineEntity } from '@mikro-orm/core';
import type { BalanceChange, Payout } from '../../../domain/cards/gateway-balance.ts';
import { flag, id, instant, integer, oneOf, text } from '../columns.ts';

export const balanceChanges = defineEntity({
  name: 'balanceChanges',
  properties: {
    id: id(),
    kind: oneOf<BalanceChange['kind']>(),
    sourceId: text().nullable(),
    amount: integer(),
    fee: integer(),
    at: instant(),
    payoutId: text().nullable().index(),
  },
  indexes: [{ properties: ['kind', 'at'] }, { properties: ['sourceId', 'fee', 'amount'] }],
});

export const payouts = defineEntity({
  name: 'payouts',
  properties: {
    id: id(),
    amount: integer(),
    status: oneOf<Payout['status']>(),
    arrivesOn: text().index(),
    itemized: flag(),
  },
});
