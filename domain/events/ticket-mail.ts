import type { Block } from '../mail/message.ts';
import { admits, needsQrCode, stands, type Notice, type Ticket } from './booking.ts';
import { countyText, modeLabels, placeText, whenText } from './event-text.ts';

export type Occasion = Notice | 'canceled';

const wording: Record<Occasion | 'waiting', [subject: string, opening: string]> = {
  booked: ['You are confirmed', 'Your place is confirmed. We look forward to seeing you.'],
  waiting: [
    'You are on the waitlist',
    'The event is full, so you are on the waitlist. Places are given out in order, and we will write as soon as one is yours.',
  ],
  promoted: ['A place opened up', 'Good news: a place opened up, and it is now yours.'],
  changed: ['Updated', 'This event has changed. Here are the new details.'],
  reminder: ['Reminder', 'This event is almost here. Here is what you need.'],
  'called-off': ['Canceled', 'We are sorry: this event has been canceled.'],
  canceled: ['Your RSVP is canceled', 'You are no longer on the list for this event.'],
};

interface TicketLinks {
  ticket: string;
  join: string;
  events: string;
}

export const QR_FILE = 'ticket.png';

function nextSteps(ticket: Ticket, links: TicketLinks): Block[] {
  if (!stands(ticket)) return [{ button: 'See upcoming events', url: links.events }];
  const steps: Block[] = [];
  if (needsQrCode(ticket))
    steps.push('Show this code at the door, or give your name.', {
      image: QR_FILE,
      alt: 'your QR ticket',
    });
  steps.push({ button: admits(ticket) ? 'View your ticket' : 'See your place', url: links.ticket });
  if (links.join) steps.push({ link: 'Join online', url: links.join });
  if (ticket.booking.source === 'rsvp')
    steps.push({ link: 'Cannot come? Cancel your RSVP', url: `${links.ticket}#cancel` });
  return steps;
}

/** It leaves out the typed name, so that a stranger cannot put words in someone's mailbox. */
export function ticketMail(ticket: Ticket, occasion: Occasion, links: TicketLinks) {
  const { event, booking } = ticket;
  const waiting = booking.status === 'waiting';
  const [subject, opening] = wording[occasion === 'booked' && waiting ? 'waiting' : occasion];
  const facts: [string, string][] = [
    ['Event', event.title],
    ['When', whenText(event)],
    ['Where', [placeText(event), countyText(event)].filter(Boolean).join('\n')],
  ];
  if (stands(ticket)) facts.push(['Your place', waiting ? 'Waitlist' : modeLabels[booking.mode]]);
  return {
    to: booking.email,
    subject: `${subject}: ${event.title}`,
    body: [opening, { facts }, ...nextSteps(ticket, links)],
  };
}
