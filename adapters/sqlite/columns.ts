import { p } from '@mikro-orm/core';
import type { Holder } from '../../domain/memberships/term.ts';
import type { Order } from '../../domain/orders/order.ts';

export const id = () => p.text().primary();
export const text = () => p.text();
export const integer = () => p.integer();
export const real = () => p.double().$type<number>();
/** Milliseconds since 1970, UTC. */
export const instant = () => p.integer();
export const oneOf = <Option extends string>() => p.text().$type<Option>();
// The connection converts these two by their declared type.
export const flag = () => p.boolean().columnType('boolean');
export const json = <Value>() => p.json<Value>().columnType('json');

export const held = () => ({ holderKind: oneOf<Holder['kind']>(), holderId: text().index() });

export const product = () => ({
  productKind: oneOf<Order['productKind']>(),
  productId: text(),
  title: text(),
});
