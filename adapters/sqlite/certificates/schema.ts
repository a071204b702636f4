import { defineEntity, p } from '@mikro-orm/core';
import type { Certificate } from '../../../domain/certificates/certificate.ts';
import { people } from '../accounts/schema.ts';
import { id, instant, integer, oneOf, text } from '../columns.ts';

export const certificates = defineEntity({
  name: 'certificates',
  properties: {
    code: id(),
    cohortId: text(),
    personId: () => p.manyToOne(people).mapToPk(),
    holderName: text(),
    programTitle: text(),
    startsAt: instant(),
    endsAt: instant(),
    attended: integer(),
    sessions: integer(),
    minutes: integer(),
    threshold: integer(),
    status: oneOf<Certificate['status']>(),
    issuedAt: instant().index(),
    changedAt: instant(),
  },
  uniques: [{ properties: ['cohortId', 'personId'] }],
});
