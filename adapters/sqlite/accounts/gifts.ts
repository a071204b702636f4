import type { Db } from '../unit-of-work.ts';

export async function wasGivenAnything(db: Db, personId: string): Promise<boolean> {
  const gifts = [
    db()
      .selectFrom('terms')
      .select('id')
      .where('holderId', '=', personId)
      .where('source', 'in', ['grant', 'import']),
    db()
      .selectFrom('billingCustomers')
      .select('id')
      .where('holderId', '=', personId)
      .where('imported', '=', true),
    db()
      .selectFrom('seats')
      .select('number')
      .where('personId', '=', personId)
      .where('givenToAddress', '=', true),
    db()
      .selectFrom('organizations')
      .select('id')
      .where('managerId', '=', personId)
      .where('givenToAddress', '=', true),
    db()
      .selectFrom('registrations')
      .leftJoin('orders', 'orders.id', 'registrations.orderId')
      .select('registrations.id')
      .where('personId', '=', personId)
      .where('orders.buyerId', 'is not', personId),
  ];
  for (const query of gifts) if (await query.executeTakeFirst()) return true;
  return false;
}
