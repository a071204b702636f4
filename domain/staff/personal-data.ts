import type { Person } from '../accounts/person.ts';
import { holderOf, MOST_HELD } from '../events/booking.ts';
import type { Needs } from '../ports.ts';
import type { Snapshot } from './audit.ts';

const ERASED = '(erased)';
const PERSONAL = new Set(['Name', 'Address', 'Phone', 'Organization', 'County', 'Note', 'Reason']);

/**
 * The audit log keeps what staff did, and forgets to whom. What this person did as staff stays under
 * their address. It runs first, while their bookings as a guest can still be found.
 */
export async function eraseAuditData(
  { auditLog, bookings }: Needs<'auditLog' | 'bookings'>,
  person: Person,
) {
  const holder = holderOf(person);
  const tickets = await bookings.ofPerson(holder, MOST_HELD);
  const ids = [person.id, ...tickets.map(({ booking }) => booking.id)];
  for (const entry of await auditLog.concerning(ids, holder.email)) {
    const isAboutThem = ids.includes(entry.subjectId);
    const isTheirs = (label: string, value: Snapshot[string]) =>
      (isAboutThem && PERSONAL.has(label)) || String(value).split(' ').at(-1) === holder.email;
    const erased = (values: Snapshot) =>
      Object.fromEntries(
        Object.entries(values).map(([label, value]) => [
          label,
          isTheirs(label, value) ? ERASED : value,
        ]),
      );
    await auditLog.reword(entry.id, {
      subject: isAboutThem ? 'Deleted account' : entry.subject,
      before: erased(entry.before),
      after: erased(entry.after),
    });
  }
}
