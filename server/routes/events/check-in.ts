import { z } from 'zod';
import { addWalkIn, checkIn, undoCheckIn } from '../../../domain/events/check-in.ts';
import {
  listDoors,
  showDoorList,
  showScannedTicket,
  showSignInSheet,
} from '../../../domain/events/show-door.ts';
import type { Result } from '../../../domain/shared/result.ts';
import type DoorListPage from '../../../web/pages/admin/events/DoorListPage.tsx';
import type DoorsPage from '../../../web/pages/admin/events/DoorsPage.tsx';
import type ScannedTicketPage from '../../../web/pages/admin/events/ScannedTicketPage.tsx';
import type SignInSheetPage from '../../../web/pages/admin/events/SignInSheetPage.tsx';
import * as field from '../../site/fields.ts';
import { form, redirect } from '../../site/page.ts';
import type { Site } from '../../site/site.ts';

const thenSay = (name: Result<string>, url: string, news: string) =>
  name.ok ? redirect(url, `${name.value} ${news}.`) : name;

const guest = z.object({ bookingId: field.id() });

const presenceForms = {
  arrive: form(guest, async ({ bookingId }, { ports, actor, url }) =>
    thenSay(await checkIn(ports, actor, bookingId), url, 'is checked in'),
  ),
  undo: form(guest, async ({ bookingId }, { ports, actor, url }) =>
    thenSay(await undoCheckIn(ports, actor, bookingId), url, 'is no longer checked in'),
  ),
};

export function checkInPages(site: Site) {
  site.page<typeof DoorsPage>({
    path: '/admin/check-in',
    view: 'admin/events/DoorsPage',
    access: 'door',
    meta: { title: 'Check-in' },
    load: ({ ports, actor }) => listDoors(ports, actor),
  });

  site.page<typeof DoorListPage>({
    path: '/admin/check-in/:id',
    view: 'admin/events/DoorListPage',
    access: 'door',
    meta: ({ event }) => ({ title: `Check-in: ${event.title}` }),
    load: ({ ports, actor, param, query, page }) =>
      showDoorList(ports, actor, param('id'), { search: query('q'), page }),
    forms: {
      ...presenceForms,
      'walk-in': form(
        z.object({
          name: field.line('their name'),
          email: field.optional(field.email('their email address'), ''),
        }),
        async (input, { ports, actor, param, url }) =>
          thenSay(await addWalkIn(ports, actor, param('id'), input), url, 'is checked in'),
      ),
    },
  });

  site.page<typeof SignInSheetPage>({
    path: '/admin/check-in/:id/sheet',
    view: 'admin/events/SignInSheetPage',
    access: 'door',
    meta: ({ event }) => ({ title: `Sign-in sheet: ${event.title}` }),
    load: ({ ports, actor, param }) => showSignInSheet(ports, actor, param('id')),
  });

  site.page<typeof ScannedTicketPage>({
    path: '/admin/check-in/tickets/:id',
    view: 'admin/events/ScannedTicketPage',
    access: 'door',
    meta: { title: 'Scanned ticket' },
    load: ({ ports, actor, param }) => showScannedTicket(ports, actor, param('id')),
    forms: presenceForms,
  });
}
