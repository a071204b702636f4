import { icalCalendars } from '../../adapters/calendar/ical-calendars.ts';
import { csvSheets } from '../../adapters/csv/csv-sheets.ts';
import { senderAddress } from '../../adapters/mail/sender.ts';
import { markdownText } from '../../adapters/markdown/markdown-text.ts';
import { argon2Passwords } from '../../adapters/password/argon2-passwords.ts';
import { totpCodes } from '../../adapters/password/totp-codes.ts';
import { writeFeed } from '../../adapters/feed/rss-feed.ts';
import { sqliteCredentials } from '../../adapters/sqlite/accounts/credentials.ts';
import { sqliteFormerAddresses } from '../../adapters/sqlite/accounts/former-addresses.ts';
import { sqliteLinks } from '../../adapters/sqlite/accounts/links.ts';
import { sqlitePeople } from '../../adapters/sqlite/accounts/people.ts';
import { sqliteSessions } from '../../adapters/sqlite/accounts/sessions.ts';
import { sqliteTwoSteps } from '../../adapters/sqlite/accounts/two-steps.ts';
import {
  sqliteAnnouncements,
  sqliteOptOuts,
} from '../../adapters/sqlite/announcements/announcements.ts';
import { sqliteAudiences } from '../../adapters/sqlite/announcements/audiences.ts';
import { sqliteBalance } from '../../adapters/sqlite/books/balance.ts';
import { sqliteBooks } from '../../adapters/sqlite/books/books.ts';
import { sqliteCardPayments } from '../../adapters/sqlite/cards/card-payments.ts';
import { sqliteBillingCustomers } from '../../adapters/sqlite/cards/billing-customers.ts';
import { sqliteSubscriptions } from '../../adapters/sqlite/cards/subscriptions.ts';
import {
  sqliteCertificates,
  sqliteCertificateTemplates,
} from '../../adapters/sqlite/certificates/certificates.ts';
import { sqliteContent } from '../../adapters/sqlite/content/content.ts';
import {
  sqliteEarlyOpenings,
  sqliteSessionRecords,
} from '../../adapters/sqlite/courses/cohort-records.ts';
import { sqliteCompletions } from '../../adapters/sqlite/courses/completions.ts';
import {
  sqliteCourseItems,
  sqliteCourseModules,
  sqliteCourses,
} from '../../adapters/sqlite/courses/courses.ts';
import { sqliteSubmissions } from '../../adapters/sqlite/courses/submissions.ts';
import { sqliteSiteLists } from '../../adapters/sqlite/content/site-lists.ts';
import { sqliteListings } from '../../adapters/sqlite/directory/listings.ts';
import { sqliteEventAddresses } from '../../adapters/sqlite/events/addresses.ts';
import { sqliteBookings } from '../../adapters/sqlite/events/bookings.ts';
import { sqliteEvents } from '../../adapters/sqlite/events/events.ts';
import { sqliteFeedback } from '../../adapters/sqlite/feedback/feedback.ts';
import { sqliteSavedFilters } from '../../adapters/sqlite/filters/saved-filters.ts';
import { sqliteFollowUps } from '../../adapters/sqlite/follow-ups/follow-ups.ts';
import { sqliteExportRecords } from '../../adapters/sqlite/imports/export-records.ts';
import { sqliteImportDraft } from '../../adapters/sqlite/imports/import-draft.ts';
import { sqliteImports } from '../../adapters/sqlite/imports/imports.ts';
import { sqliteInquiries } from '../../adapters/sqlite/inquiries/inquiries.ts';
import { sqliteCardAttempts } from '../../adapters/sqlite/invoices/card-attempts.ts';
import { sqliteQuotes } from '../../adapters/sqlite/sales/quotes.ts';
import { sqliteInvoices } from '../../adapters/sqlite/invoices/invoices.ts';
import { sqliteLedger } from '../../adapters/sqlite/ledger/ledger.ts';
import { sqliteLibrary } from '../../adapters/sqlite/library/library.ts';
import { sqliteRoadmaps } from '../../adapters/sqlite/library/roadmaps.ts';
import { sqliteTerms } from '../../adapters/sqlite/memberships/terms.ts';
import { sqliteTiers } from '../../adapters/sqlite/memberships/tiers.ts';
import { sqliteOrders } from '../../adapters/sqlite/orders/orders.ts';
import { sqliteInvitations } from '../../adapters/sqlite/organizations/invitations.ts';
import { sqliteOrganizations } from '../../adapters/sqlite/organizations/organizations.ts';
import { sqliteSeats } from '../../adapters/sqlite/organizations/seats.ts';
import { sqliteArticles } from '../../adapters/sqlite/pages/articles.ts';
import { sqliteRevisions } from '../../adapters/sqlite/pages/revisions.ts';
import { sqliteNotes } from '../../adapters/sqlite/people/notes.ts';
import { sqlitePeopleSearch } from '../../adapters/sqlite/people/people-search.ts';
import { sqliteTags } from '../../adapters/sqlite/people/tags.ts';
import { sqlitePictures } from '../../adapters/sqlite/pictures/pictures.ts';
import { sqliteCohortInstructors } from '../../adapters/sqlite/programs/cohort-instructors.ts';
import { sqliteCohorts } from '../../adapters/sqlite/programs/cohorts.ts';
import { sqliteProgramPages } from '../../adapters/sqlite/programs/program-pages.ts';
import { sqlitePrograms } from '../../adapters/sqlite/programs/programs.ts';
import { sqliteRegistrations } from '../../adapters/sqlite/programs/registrations.ts';
import { sqliteScholarshipCodes } from '../../adapters/sqlite/programs/scholarship-codes.ts';
import {
  sqliteAttempts,
  sqliteQuestionnaires,
} from '../../adapters/sqlite/questionnaires/questionnaires.ts';
import { sqliteReadiness } from '../../adapters/sqlite/readiness/readiness.ts';
import { backlogReports } from '../../adapters/sqlite/reports/backlog-reports.ts';
import { moneyReports } from '../../adapters/sqlite/reports/money-reports.ts';
import { outcomeReports } from '../../adapters/sqlite/reports/outcome-reports.ts';
import { reachReports } from '../../adapters/sqlite/reports/reach-reports.ts';
import { renewalReports } from '../../adapters/sqlite/reports/renewal-reports.ts';
import { sourceReports } from '../../adapters/sqlite/reports/source-reports.ts';
import { sqliteAuditLog } from '../../adapters/sqlite/staff/audit-log.ts';
import { sqliteFlags } from '../../adapters/sqlite/staff/flags.ts';
import { startingDetails } from '../../domain/content/details.ts';
import { startingPageContent } from '../../domain/content/page-content.ts';
import { startingLists } from '../../domain/content/starting-lists.ts';
import { sizes } from '../../domain/shared/limits.ts';
import type { Base } from './base.ts';

/** The adapter behind each port, other than mail, the gateway and what runs in a worker. */
export const composeAdapters = ({ db, clock, config, deployment, outsideTransactions }: Base) => ({
  people: sqlitePeople(db),
  formerAddresses: sqliteFormerAddresses(db),
  credentials: sqliteCredentials(db),
  twoSteps: sqliteTwoSteps(db),
  sessions: sqliteSessions(db),
  links: sqliteLinks(db),
  passwords: outsideTransactions(argon2Passwords(sizes.passwordQueue)),
  oneTimeCodes: totpCodes,
  certificates: sqliteCertificates(db),
  certificateTemplates: sqliteCertificateTemplates(db),
  events: sqliteEvents(db),
  eventAddresses: sqliteEventAddresses(db),
  bookings: sqliteBookings(db),
  // Mail programs update an entry only when its organizer is the sender.
  calendars: icalCalendars(clock, senderAddress(config.smtp?.from) ?? 'events@gain.invalid'),
  sheets: csvSheets,
  imports: sqliteImports(db),
  importDraft: sqliteImportDraft(db),
  exportRecords: sqliteExportRecords(db),
  pictures: sqlitePictures(db),
  richText: markdownText(deployment),
  questionnaires: sqliteQuestionnaires(db),
  attempts: sqliteAttempts(db),
  feedback: sqliteFeedback(db),
  readiness: sqliteReadiness(db),
  followUps: sqliteFollowUps(db),
  announcements: sqliteAnnouncements(db),
  audiences: sqliteAudiences(db),
  optOuts: sqliteOptOuts(db),
  siteLists: sqliteSiteLists(db, startingLists),
  content: sqliteContent(db, {
    details: startingDetails(deployment.mode),
    pageContent: startingPageContent,
  }),
  articles: sqliteArticles(db),
  revisions: sqliteRevisions(db),
  writeFeed,
  listings: sqliteListings(db),
  inquiries: sqliteInquiries(db),
  library: sqliteLibrary(db),
  roadmaps: sqliteRoadmaps(db),
  tiers: sqliteTiers(db),
  terms: sqliteTerms(db),
  organizations: sqliteOrganizations(db),
  seats: sqliteSeats(db),
  invitations: sqliteInvitations(db),
  peopleSearch: sqlitePeopleSearch(db),
  tags: sqliteTags(db),
  notes: sqliteNotes(db),
  savedFilters: sqliteSavedFilters(db),
  programs: sqlitePrograms(db),
  programPages: sqliteProgramPages(db),
  cohorts: sqliteCohorts(db),
  cohortInstructors: sqliteCohortInstructors(db),
  registrations: sqliteRegistrations(db),
  scholarshipCodes: sqliteScholarshipCodes(db),
  courses: sqliteCourses(db),
  courseModules: sqliteCourseModules(db),
  courseItems: sqliteCourseItems(db),
  courseFormat: async () =>
    (await import('../../adapters/course-files/course-format.ts')).courseFormat,
  zips: async () => (await import('../../adapters/course-files/zips.ts')).zips,
  completions: sqliteCompletions(db),
  submissions: sqliteSubmissions(db),
  earlyOpenings: sqliteEarlyOpenings(db),
  sessionRecords: sqliteSessionRecords(db),
  reports: {
    ...backlogReports(db, deployment.sendsMail),
    ...moneyReports(db),
    ...outcomeReports(db),
    ...reachReports(db),
    ...renewalReports(db),
    ...sourceReports(db),
  },
  ledger: sqliteLedger(db),
  orders: sqliteOrders(db),
  billingCustomers: sqliteBillingCustomers(db),
  cardPayments: sqliteCardPayments(db),
  subscriptions: sqliteSubscriptions(db),
  invoices: sqliteInvoices(db),
  quotes: sqliteQuotes(db),
  cardAttempts: sqliteCardAttempts(db),
  balance: sqliteBalance(db),
  books: sqliteBooks(db),
  auditLog: sqliteAuditLog(db),
  flags: sqliteFlags(db),
});
