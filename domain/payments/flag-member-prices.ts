import { fullName } from '../accounts/person.ts';
import { staffPathOf } from '../memberships/holder-contact.ts';
import { standingOf } from '../memberships/standing-of.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { isYetToBegin } from '../programs/registration.ts';
import { flagForStaff } from '../staff/flags.ts';
import type { Order } from './order.ts';

type Ports = Needs<'seats' | 'people' | 'registrations' | 'programs'> &
  NeedsOf<typeof standingOf> &
  NeedsOf<typeof flagForStaff>;

/** After a membership was refunded or voided: tells staff of places still to be taken at its price. */
export async function flagMemberPrices(ports: Ports, order: Order) {
  const seats = order.holderKind === 'organization' ? await ports.seats.of(order.holderId) : [];
  for (const id of [order.holderId, ...seats.flatMap(({ personId }) => personId ?? [])]) {
    const person = await ports.people.find(id);
    if (!person || (await standingOf(ports, id)).member) continue;
    for (const place of await ports.registrations.ofPerson(id)) {
      const program = place.memberPriced && (await ports.programs.find(place.programId));
      if (!program || !isYetToBegin(place, program, ports.clock.now())) continue;
      await flagForStaff(ports, {
        key: `member-price:${place.id}`,
        message: `${fullName(person)} registered for ${program.title} at the member price, but that membership is no longer paid for. The program has not begun.`,
        path: staffPathOf({ kind: 'person', id }),
      });
    }
  }
}
