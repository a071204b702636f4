import { defineEntity } from '@mikro-orm/core';
import { flag, id, instant, integer, real, text } from '../columns.ts';
import { learnerTriggers } from './learner-triggers.ts';

/** One narrow row for each check-in at a published event. Only `check-in-triggers.ts` writes it. */
export const checkIns = defineEntity({
  name: 'checkIns',
  properties: {
    eventId: id(),
    bookingId: id(),
    /**
     * An address joins someone's visits as a guest to those with an account. A companion's number
     * follows it. A walk-in may have none.
     */
    who: text(),
    /** When the event starts. */
    at: instant(),
    /** The person's county, if they gave one, and the event's. */
    home: text(),
    venue: text(),
  },
  indexes: [{ properties: ['home', 'who', 'at', 'venue'] }],
});

const counted = {
  /** The cohort, the self-paced program or the members' course. */
  classId: text(),
  county: text(),
  sector: text(),
  /** When they enrolled. */
  at: instant(),
  /** How many they have completed of the items that the course needs. */
  itemsDone: integer(),
  certified: flag(),
  scoreBefore: real().nullable(),
  scoreAfter: real().nullable(),
  ratingBefore: real().nullable(),
  ratingAfter: real().nullable(),
};

/** One row for each place in a program or members' course. Only `learner-triggers.ts` writes it. */
export const learners = defineEntity({
  name: 'learners',
  properties: {
    personId: id(),
    /** The registration, or the members' course. */
    placeId: id(),
    ...counted,
  },
  indexes: [
    {
      name: 'learners_by_class',
      expression: `create index learners_by_class on learners (${Object.keys(counted).join(', ')}, placeId)`,
    },
  ],
});

/** Always empty. SQLite has no stored procedures, so an insert here stands in for a call to one. */
export const recounts = defineEntity({
  name: 'recounts',
  properties: { personId: id() },
  triggers: learnerTriggers.recounts,
});
