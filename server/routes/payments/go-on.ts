import type { Result } from '../../../domain/shared/result.ts';
import * as field from '../../site/fields.ts';
import { redirect } from '../../site/page.ts';

/** Sends the buyer where a purchase or the portal says. */
export const goOn = (next: Result<string>) => (next.ok ? redirect(next.value) : next);

/** Absent when the post comes from a Join or Register button, not from the review page. */
export const method = () => field.optional(field.choice('how to pay', ['card', 'invoice']), null);
