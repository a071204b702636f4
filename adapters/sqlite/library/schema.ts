import { defineEntity } from '@mikro-orm/core';
import type { Audience, LibraryItem } from '../../../domain/library/item.ts';
import { id, instant, integer, json, oneOf, text } from '../columns.ts';

export const libraryItems = defineEntity({
  name: 'libraryItems',
  properties: {
    id: id(),
    title: text(),
    description: text(),
    audience: oneOf<Audience>(),
    programId: text().nullable(),
    file: json<NonNullable<LibraryItem['file']>>().nullable(),
    url: text().nullable(),
    position: integer().index(),
    arrivedAt: instant().nullable().index(),
  },
  indexes: [{ properties: ['programId', 'position'] }],
});

export const roadmaps = defineEntity({
  name: 'roadmaps',
  properties: {
    personId: id(),
    startDay: text().nullable(),
    doneSteps: json<string[]>(),
  },
});
