import { z } from 'zod';
import { counties } from '../../../domain/directory/counties.ts';
import { formats, type EventDetails } from '../../../domain/events/event.ts';
import { sizes } from '../../../domain/shared/limits.ts';
import { instantOf } from '../../../domain/shared/time.ts';
import * as field from '../../site/fields.ts';

export const venueFields = {
  format: field.choice('a format', formats),
  place: field.optional(field.text('the place', sizes.address), ''),
  county: field.optional(field.choice('a county', counties), ''),
  joinUrl: field.optional(field.webAddress('the joining link'), ''),
};

export const eventFields = z.object({
  title: field.line('a title'),
  description: field.optional(field.text('the description'), ''),
  day: field.day('the day'),
  startTime: field.time('the start'),
  endTime: field.time('the end'),
  lastDay: field.optional(field.day('the last day'), null),
  ...venueFields,
  capacity: field.optional(field.wholeNumber('the capacity', 1, sizes.capacity), null),
  membersOnly: field.checkbox(),
});

export const detailsFrom = ({
  day,
  lastDay,
  startTime,
  endTime,
  ...details
}: z.output<typeof eventFields>): EventDetails => ({
  ...details,
  startsAt: instantOf(day, startTime),
  endsAt: instantOf(lastDay ?? day, endTime),
});
