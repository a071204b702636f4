import * as field from '../../site/fields.ts';

/** Absent when the post comes from a Join or Register button, not from the review page. */
export const method = field.optional(field.choice('how to pay', ['card', 'invoice']), null);
