import type { Needs } from '../ports.ts';
import type { Ticket } from './booking.ts';
import { admits } from './ticket-mail.ts';

/** Empty unless the ticket's holder may join online. */
export async function joiningLink(_ports: Needs<'clock'>, ticket: Ticket): Promise<string> {
  return admits(ticket) && ticket.event.format !== 'in-person' ? ticket.event.joinUrl : '';
}
