import { defineEntity } from '@mikro-orm/core';
import { id, instant, integer, text } from '../columns.ts';

/** Facts about this data folder that are written once, such as its mode. */
export const marks = defineEntity({ name: 'marks', properties: { key: id(), value: text() } });

export const throttles = defineEntity({
  name: 'throttles',
  properties: { key: id(), uses: integer(), resetsAt: instant().index() },
});
