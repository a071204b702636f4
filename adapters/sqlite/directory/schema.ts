import { defineEntity, p } from '@mikro-orm/core';
import { people } from '../accounts/schema.ts';
import { flag, text } from '../columns.ts';

export const listings = defineEntity({
  name: 'listings',
  properties: {
    personId: () => p.manyToOne(people).mapToPk().primary(),
    showEmail: flag(),
    sortName: text(),
  },
  indexes: [{ properties: ['sortName', 'personId', 'showEmail'] }],
});
