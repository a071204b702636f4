// MikroORM reads a body only up to the letters "end", and merges names that end in their event.
import type { TriggerDef } from '@mikro-orm/core';

export type Write = 'insert' | 'update' | 'delete';

export const changed = (...columns: string[]) =>
  columns.map((column) => `new.${column} is not old.${column}`).join(' or ');

/** A trigger that keeps the `derived` table in step with one kind of write to another. */
export const triggerFor = (
  derived: string,
  write: Write,
  table: string,
  when: string | undefined,
  body: string,
): TriggerDef => ({
  name: `${derived}_after_${write}_on_${table}`,
  timing: 'after',
  events: [write],
  when,
  body: body.trim().replace(/\s+/g, ' '),
});
