import { defineEntity } from '@mikro-orm/core';
import type { PracticeAccount } from '../../practice-payments/account.ts';
import { id, instant, integer, json } from '../columns.ts';

export const practiceAccounts = defineEntity({
  name: 'practiceAccounts',
  properties: {
    id: id(),
    account: json<PracticeAccount>(),
    dueAt: instant().nullable().index(),
    revision: integer().unique(),
  },
});
