import { z } from 'zod';
import { counties } from '../../../domain/directory/counties.ts';
import * as field from '../../site/fields.ts';

const detail = (what: string) => field.optional(field.line(what), '');

export const detailFields = z.object({
  firstName: detail('their first name'),
  lastName: detail('their last name'),
  organization: detail('their organization'),
  county: field.optional(field.choice('a county', counties), ''),
  phone: detail('their phone number'),
});
