import type { SignedIn } from '../../domain/accounts/actor.ts';
import type { Ports } from '../../domain/ports.ts';
import type { Viewer } from '../../web/app/payload.ts';

export async function viewerOf(_ports: Ports, { person, role }: SignedIn): Promise<Viewer> {
  return {
    email: person.email,
    firstName: person.firstName,
    confirmed: person.confirmedAt !== null,
    role,
    subscribed: false,
    tier: null,
    lastDay: null,
    canManage: false,
    seatOf: null,
    inGrace: false,
  };
}
