import type { MigrationObject } from '@mikro-orm/core';
import firstTables from './0001-first-tables.ts';
import checkInsAndSearch from './0002-check-ins-and-search.ts';
import tierMoves from './0003-tier-moves.ts';
import foldedSearch from './0004-folded-search.ts';
import settlementTries from './0005-settlement-tries.ts';
import mailRanks from './0006-mail-ranks.ts';
import formerAddresses from './0007-former-addresses.ts';
import pictures from './0008-pictures.ts';
import companions from './0009-companions.ts';
import eventChanges from './0010-event-changes.ts';
import plainNames from './0011-plain-names.ts';
import programPages from './0012-program-pages.ts';
import siteLists from './0013-site-lists.ts';
import eventPages from './0014-event-pages.ts';
import questionnaires from './0015-questionnaires.ts';
import programInstructors from './0016-program-instructors.ts';
import courses from './0017-courses.ts';
import correctedInvoices from './0018-corrected-invoices.ts';
import pages from './0019-pages.ts';
import feedback from './0020-feedback.ts';
import placedUnder from './0021-placed-under.ts';
import assignments from './0022-assignments.ts';
import certificatesAndWelcomes from './0023-certificates-and-welcomes.ts';
import instructors from './0024-instructors.ts';
import contacts from './0025-contacts.ts';
import tagsAndNotes from './0026-tags-and-notes.ts';
import readiness from './0027-readiness.ts';
import sharedInvoices from './0028-shared-invoices.ts';
import groupOrders from './0029-group-orders.ts';
import books from './0030-books.ts';
import mergesAndLists from './0031-merges-and-lists.ts';
import seatPlaces from './0032-seat-places.ts';
import staffBilling from './0033-staff-billing.ts';
import filterIndexes from './0034-filter-indexes.ts';
import mailings from './0035-mailings.ts';
import learners from './0036-learners.ts';

/** In order. A released migration is never edited: a change is a new one. */
export const migrations: MigrationObject[] = [
  { name: '0001-first-tables', class: firstTables },
  { name: '0002-check-ins-and-search', class: checkInsAndSearch },
  { name: '0003-tier-moves', class: tierMoves },
  { name: '0004-folded-search', class: foldedSearch },
  { name: '0005-settlement-tries', class: settlementTries },
  { name: '0006-mail-ranks', class: mailRanks },
  { name: '0007-former-addresses', class: formerAddresses },
  { name: '0008-pictures', class: pictures },
  { name: '0009-companions', class: companions },
  { name: '0010-event-changes', class: eventChanges },
  { name: '0011-plain-names', class: plainNames },
  { name: '0012-program-pages', class: programPages },
  { name: '0013-site-lists', class: siteLists },
  { name: '0014-event-pages', class: eventPages },
  { name: '0015-questionnaires', class: questionnaires },
  { name: '0016-program-instructors', class: programInstructors },
  { name: '0017-courses', class: courses },
  { name: '0018-corrected-invoices', class: correctedInvoices },
  { name: '0019-pages', class: pages },
  { name: '0020-feedback', class: feedback },
  { name: '0021-placed-under', class: placedUnder },
  { name: '0022-assignments', class: assignments },
  { name: '0023-certificates-and-welcomes', class: certificatesAndWelcomes },
  { name: '0024-instructors', class: instructors },
  { name: '0025-contacts', class: contacts },
  { name: '0026-tags-and-notes', class: tagsAndNotes },
  { name: '0027-readiness', class: readiness },
  { name: '0028-shared-invoices', class: sharedInvoices },
  { name: '0029-group-orders', class: groupOrders },
  { name: '0030-books', class: books },
  { name: '0031-merges-and-lists', class: mergesAndLists },
  { name: '0032-seat-places', class: seatPlaces },
  { name: '0033-staff-billing', class: staffBilling },
  { name: '0034-filter-indexes', class: filterIndexes },
  { name: '0035-mailings', class: mailings },
  { name: '0036-learners', class: learners },
];
