import { Migration } from '@mikro-orm/migrations';

export default class extends Migration {
  override up() {
    this.addSql(
      'create table "announcements" ("id" text not null primary key, "audience" json not null, "audienceName" text not null, "subject" text not null, "text" text not null, "status" text not null, "cursor" text not null, "queued" integer not null, "optedOut" integer not null, "updatedAt" integer not null);',
    );
    this.addSql('create index "announcements_updatedAt_index" on "announcements" ("updatedAt");');
    this.addSql(
      'create index "announcements_status_updatedAt_index" on "announcements" ("status", "updatedAt");',
    );
    this.addSql(
      'create table "auditLog" ("id" text not null primary key, "at" integer not null, "actorId" text null, "actorName" text not null, "action" text not null, "subject" text not null, "subjectId" text not null, "before" json not null, "after" json not null);',
    );
    this.addSql('create index "auditLog_at_index" on "auditLog" ("at");');
    this.addSql('create index "auditLog_subjectId_at_index" on "auditLog" ("subjectId", "at");');
    this.addSql(
      'create table "billingCustomers" ("id" text not null primary key, "holderKind" text not null, "holderId" text not null, "deleted" boolean not null, "imported" boolean not null, "adopting" boolean not null, "tier" text null, "stale" boolean not null, "contactStale" boolean not null, "ticket" integer not null, "appliedTicket" integer not null, "createdAt" integer not null);',
    );
    this.addSql(
      'create index "billingCustomers_holderId_index" on "billingCustomers" ("holderId");',
    );
    this.addSql(
      'create index "billingCustomers_stale_id_index" on "billingCustomers" ("stale", "id");',
    );
    this.addSql(
      'create table "draftCustomers" ("importId" text not null, "id" text not null, "holderKind" text not null, "holderId" text not null, "tier" text null, primary key ("importId", "id"));',
    );
    this.addSql(
      'create table "draftPeople" ("importId" text not null, "email" text not null, "row" integer not null, "personId" text not null, "outcome" text not null, "warning" text not null, "createdAt" integer not null, "optsOut" boolean not null, "term" json null, "profile" json not null, "note" text not null, "effects" json not null, "entry" json not null, primary key ("importId", "email"));',
    );
    this.addSql(
      'create index "draftPeople_importId_outcome_row_index" on "draftPeople" ("importId", "outcome", "row");',
    );
    this.addSql("create index draft_warnings on draftPeople (importId, row) where warning != '';");
    this.addSql(
      'create table "draftTeams" ("importId" text not null, "id" text not null, "keyId" text not null, "isNew" boolean not null, "newManagerId" text null, "term" json null, "seated" json not null, "guessed" json not null, "team" json not null, primary key ("importId", "id"));',
    );
    this.addSql(
      'create index "draftTeams_importId_keyId_index" on "draftTeams" ("importId", "keyId");',
    );
    this.addSql(
      'create table "events" ("id" text not null primary key, "title" text not null, "description" text not null, "startsAt" integer not null, "endsAt" integer not null, "format" text not null, "place" text not null, "county" text not null, "joinUrl" text not null, "capacity" integer null, "membersOnly" boolean not null, "status" text not null, "programId" text null, "cohortId" text null, "sequence" integer not null, "remindedAt" integer null, "updatedAt" integer not null);',
    );
    this.addSql('create index "events_startsAt_index" on "events" ("startsAt");');
    this.addSql('create index "events_endsAt_index" on "events" ("endsAt");');
    this.addSql(
      'create index "events_cohortId_startsAt_index" on "events" ("cohortId", "startsAt");',
    );
    this.addSql('create index "events_status_startsAt_index" on "events" ("status", "startsAt");');
    this.addSql(
      'create table "flags" ("key" text not null primary key, "message" text not null, "path" text not null, "raisedAt" integer not null, "resolvedAt" integer null);',
    );
    this.addSql(
      'create index "flags_resolvedAt_raisedAt_index" on "flags" ("resolvedAt", "raisedAt");',
    );
    this.addSql(
      'create table "imports" ("id" text not null primary key, "fileName" text not null, "fileId" text not null, "size" integer not null, "layout" json not null, "stage" text not null, "byCommand" boolean not null, "bytesRead" integer not null, "drafted" json null, "tally" json not null, "unknownTiers" json not null, "problem" text null, "invite" boolean not null, "confirmedBy" json null, "createdAt" integer not null, "importedAt" integer null);',
    );
    this.addSql('create index "imports_stage_index" on "imports" ("stage");');
    this.addSql('create index "imports_createdAt_index" on "imports" ("createdAt");');
    this.addSql(
      'create table "inquiries" ("id" text not null primary key, "personId" text null, "name" text not null, "email" text not null, "organization" text not null, "topic" text not null, "message" text not null, "priority" boolean not null, "receivedAt" integer not null, "answeredAt" integer null);',
    );
    this.addSql('create index "inquiries_personId_index" on "inquiries" ("personId");');
    this.addSql('create index "inquiries_email_index" on "inquiries" ("email");');
    this.addSql(
      'create index "inquiries_answeredAt_priority_receivedAt_index" on "inquiries" ("answeredAt", "priority", "receivedAt");',
    );
    this.addSql(
      'create table "libraryItems" ("id" text not null primary key, "title" text not null, "description" text not null, "audience" text not null, "programId" text null, "file" json null, "url" text null, "position" integer not null, "arrivedAt" integer null);',
    );
    this.addSql('create index "libraryItems_position_index" on "libraryItems" ("position");');
    this.addSql('create index "libraryItems_arrivedAt_index" on "libraryItems" ("arrivedAt");');
    this.addSql(
      'create index "libraryItems_programId_position_index" on "libraryItems" ("programId", "position");',
    );
    this.addSql(
      'create table "links" ("digest" text not null primary key, "purpose" text not null, "subjectId" text not null, "email" text not null, "expiresAt" integer not null);',
    );
    this.addSql('create index "links_subjectId_index" on "links" ("subjectId");');
    this.addSql('create index "links_expiresAt_index" on "links" ("expiresAt");');
    this.addSql('create table "marks" ("key" text not null primary key, "value" text not null);');
    this.addSql(
      'create table "optOuts" ("email" text not null primary key, "at" integer not null);',
    );
    this.addSql(
      'create table "outbox" ("id" text not null primary key, "key" text null, "to" text not null, "subject" text not null, "replyTo" text null, "unsubscribeUrl" text null, "bulk" boolean not null, "queuedAt" integer not null, "attempts" integer not null, "nextAttemptAt" integer null, "sentAt" integer null, "lastError" text null, "body" json not null, "attachments" json not null);',
    );
    this.addSql('create unique index "outbox_key_unique" on "outbox" ("key");');
    this.addSql('create index "outbox_to_index" on "outbox" ("to");');
    this.addSql('create index "outbox_sentAt_index" on "outbox" ("sentAt");');
    this.addSql(
      'create index "outbox_bulk_nextAttemptAt_index" on "outbox" ("bulk", "nextAttemptAt");',
    );
    this.addSql(
      'create table "people" ("id" text not null primary key, "email" text not null, "firstName" text not null, "lastName" text not null, "organization" text not null, "jobTitle" text not null, "sector" text not null, "county" text not null, "phone" text not null, "role" text null, "confirmedAt" integer null, "unsubscribedAt" integer null, "profileSavedAt" integer null, "createdAt" integer not null, "deletedAt" integer null);',
    );
    this.addSql('create unique index "people_email_unique" on "people" ("email");');
    this.addSql('create index "people_counties" on "people" ("email", "county");');
    this.addSql('create index people_with_roles on people (role) where role is not null;');
    this.addSql(
      'create index people_by_name on people (lastName collate nocase, firstName collate nocase, email, organization, county, role, confirmedAt, unsubscribedAt, id, deletedAt);',
    );
    this.addSql(
      'create table "organizations" ("id" text not null primary key, "name" text not null, "managerId" text null, "givenToAddress" boolean not null, "createdAt" integer not null, constraint "organizations_managerId_foreign" foreign key ("managerId") references "people" ("id") on delete set null);',
    );
    this.addSql('create index "organizations_managerId_index" on "organizations" ("managerId");');
    this.addSql('create index organizations_name on organizations (name collate nocase);');
    this.addSql(
      'create table "invitations" ("id" text not null primary key, "organizationId" text not null, "seatNumber" integer null, "email" text not null, "sentAt" integer not null, constraint "invitations_organizationId_foreign" foreign key ("organizationId") references "organizations" ("id"));',
    );
    this.addSql(
      'create index "invitations_organizationId_index" on "invitations" ("organizationId");',
    );
    this.addSql('create index "invitations_email_index" on "invitations" ("email");');
    this.addSql(
      'create unique index "invitations_organizationId_seatNumber_unique" on "invitations" ("organizationId", "seatNumber");',
    );
    this.addSql(
      'create table "orders" ("id" text not null primary key, "holderKind" text not null, "holderId" text not null, "buyerId" text null, "productKind" text not null, "productId" text not null, "title" text not null, "cohortId" text null, "lines" json not null, "code" text not null, "discount" integer not null, "total" integer not null, "method" text not null, "status" text not null, "coveredUntil" integer null, "advancedUntil" integer null, "customerId" text null, "checkoutId" text null, "expiresAt" integer null, "placedAt" integer not null, constraint "orders_buyerId_foreign" foreign key ("buyerId") references "people" ("id") on delete set null);',
    );
    this.addSql('create index "orders_holderId_index" on "orders" ("holderId");');
    this.addSql('create index "orders_buyerId_index" on "orders" ("buyerId");');
    this.addSql('create index "orders_code_index" on "orders" ("code");');
    this.addSql('create index "orders_placedAt_index" on "orders" ("placedAt");');
    this.addSql('create index "orders_status_placedAt_index" on "orders" ("status", "placedAt");');
    this.addSql(
      'create table "ledger" ("id" text not null primary key, "kind" text not null, "amount" integer not null, "at" integer not null, "source" text not null, "orderId" text not null, "paymentId" text not null, "productKind" text not null, "productId" text not null, "title" text not null, "buyerId" text null, "organizationId" text null, "renewal" boolean not null, "reference" text not null, constraint "ledger_orderId_foreign" foreign key ("orderId") references "orders" ("id"));',
    );
    this.addSql('create index "ledger_orderId_index" on "ledger" ("orderId");');
    this.addSql('create index "ledger_buyerId_index" on "ledger" ("buyerId");');
    this.addSql('create index "ledger_organizationId_index" on "ledger" ("organizationId");');
    this.addSql(
      'create index "ledger_at_amount_productKind_productId_title_index" on "ledger" ("at", "amount", "productKind", "productId", "title");',
    );
    this.addSql(
      'create trigger "ledger_kept_update" BEFORE UPDATE on "ledger" for each ROW begin select raise(abort, \'A ledger entry is never changed.\'); end;',
    );
    this.addSql(
      'create trigger "ledger_kept_delete" BEFORE DELETE on "ledger" for each ROW begin select raise(abort, \'A ledger entry is never changed.\'); end;',
    );
    this.addSql(
      'create trigger "ledger_no_replace" BEFORE INSERT on "ledger" for each ROW begin select raise(ignore) from ledger where id = new.id; end;',
    );
    this.addSql(
      'create table "invoices" ("id" text not null primary key, "number" integer not null, "orderId" text not null, "holderKind" text not null, "holderId" text not null, "billing" json not null, "seller" json not null, "lines" json not null, "total" integer not null, "renews" integer null, "issuedAt" integer not null, "dueOn" text not null, "status" text not null, "voidReason" text not null, "remindersSent" integer not null, constraint "invoices_orderId_foreign" foreign key ("orderId") references "orders" ("id"));',
    );
    this.addSql('create unique index "invoices_number_unique" on "invoices" ("number");');
    this.addSql('create index "invoices_orderId_index" on "invoices" ("orderId");');
    this.addSql('create index "invoices_holderId_index" on "invoices" ("holderId");');
    this.addSql('create index "invoices_status_dueOn_index" on "invoices" ("status", "dueOn");');
    this.addSql('create index "invoices_status_number_index" on "invoices" ("status", "number");');
    this.addSql(
      'create trigger "invoices_no_delete" BEFORE DELETE on "invoices" for each ROW begin select raise(abort, \'An invoice is voided, never deleted.\'); end;',
    );
    this.addSql(
      'create table "listings" ("personId" text not null primary key, "showEmail" boolean not null, "sortName" text not null, constraint "listings_personId_foreign" foreign key ("personId") references "people" ("id") on update cascade on delete cascade);',
    );
    this.addSql('create index "listings_personId_index" on "listings" ("personId");');
    this.addSql(
      'create index "listings_sortName_personId_showEmail_index" on "listings" ("sortName", "personId", "showEmail");',
    );
    this.addSql(
      'create table "credentials" ("personId" text not null primary key, "passwordHash" text not null, "strong" boolean not null, "ownProfile" json null, "spokenFor" boolean not null, constraint "credentials_personId_foreign" foreign key ("personId") references "people" ("id") on update cascade on delete cascade);',
    );
    this.addSql('create index "credentials_personId_index" on "credentials" ("personId");');
    this.addSql(
      'create table "certificates" ("code" text not null primary key, "cohortId" text not null, "personId" text not null, "holderName" text not null, "programTitle" text not null, "startsAt" integer not null, "endsAt" integer not null, "attended" integer not null, "sessions" integer not null, "minutes" integer not null, "threshold" integer not null, "status" text not null, "issuedAt" integer not null, "changedAt" integer not null, constraint "certificates_personId_foreign" foreign key ("personId") references "people" ("id"));',
    );
    this.addSql('create index "certificates_personId_index" on "certificates" ("personId");');
    this.addSql('create index "certificates_issuedAt_index" on "certificates" ("issuedAt");');
    this.addSql(
      'create unique index "certificates_cohortId_personId_unique" on "certificates" ("cohortId", "personId");',
    );
    this.addSql(
      'create table "bookings" ("id" text not null primary key, "eventId" text not null, "personId" text null, "name" text not null, "email" text not null, "mode" text not null, "status" text not null, "source" text not null, "position" integer not null, "revision" integer not null, "notice" text null, "bookedAt" integer not null, "checkedInAt" integer null, constraint "bookings_eventId_foreign" foreign key ("eventId") references "events" ("id"), constraint "bookings_personId_foreign" foreign key ("personId") references "people" ("id") on delete set null);',
    );
    this.addSql('create index "bookings_eventId_index" on "bookings" ("eventId");');
    this.addSql('create index "bookings_personId_index" on "bookings" ("personId");');
    this.addSql('create index "bookings_email_index" on "bookings" ("email");');
    this.addSql(
      'create index "bookings_eventId_status_mode_position_checkedInAt_index" on "bookings" ("eventId", "status", "mode", "position", "checkedInAt");',
    );
    this.addSql('create index "bookings_eventId_email_index" on "bookings" ("eventId", "email");');
    this.addSql(
      'create index bookings_attended on bookings (email, eventId, checkedInAt) where checkedInAt is not null;',
    );
    this.addSql('create index bookings_by_name on bookings (eventId, name collate nocase);');
    this.addSql(
      'create index bookings_owed_notice on bookings (position) where notice is not null;',
    );
    this.addSql(
      'create unique index "bookings_eventId_position_unique" on "bookings" ("eventId", "position");',
    );
    this.addSql(
      'create unique index "bookings_eventId_personId_unique" on "bookings" ("eventId", "personId");',
    );
    this.addSql(
      'create table "practiceAccounts" ("id" text not null primary key, "account" json not null, "dueAt" integer null, "revision" integer not null);',
    );
    this.addSql('create index "practiceAccounts_dueAt_index" on "practiceAccounts" ("dueAt");');
    this.addSql(
      'create unique index "practiceAccounts_revision_unique" on "practiceAccounts" ("revision");',
    );
    this.addSql(
      'create table "programs" ("id" text not null primary key, "title" text not null, "subtitle" text not null, "description" text not null, "features" json not null, "pillar" text not null, "format" text not null, "promise" text not null, "outcome" text not null, "soundbite" text not null, "emoji" text not null, "duration" text not null, "level" text not null, "path" text not null, "publicPrice" integer null, "memberRule" text not null, "listedPrice" integer null, "runsInCohorts" boolean not null, "published" boolean not null, "onHome" boolean not null, "position" integer not null);',
    );
    this.addSql('create index "programs_position_index" on "programs" ("position");');
    this.addSql(
      'create table "cohorts" ("id" text not null primary key, "programId" text not null, "name" text not null, "capacity" integer not null, "threshold" integer not null, "status" text not null, constraint "cohorts_programId_foreign" foreign key ("programId") references "programs" ("id"));',
    );
    this.addSql('create index "cohorts_programId_index" on "cohorts" ("programId");');
    this.addSql('create index "cohorts_status_index" on "cohorts" ("status");');
    this.addSql(
      'create table "refusedRows" ("importId" text not null, "row" integer not null, "email" text not null, "note" text not null, "cells" json not null, primary key ("importId", "row"));',
    );
    this.addSql(
      'create table "registrations" ("id" text not null primary key, "programId" text not null, "personId" text not null, "cohortId" text null, "orderId" text null, "codeId" text null, "memberPriced" boolean not null, "status" text not null, "heldUntil" integer null, "registeredAt" integer not null, constraint "registrations_personId_foreign" foreign key ("personId") references "people" ("id"));',
    );
    this.addSql('create index "registrations_personId_index" on "registrations" ("personId");');
    this.addSql('create index "registrations_orderId_index" on "registrations" ("orderId");');
    this.addSql(
      'create index "registrations_cohortId_status_heldUntil_index" on "registrations" ("cohortId", "status", "heldUntil");',
    );
    this.addSql(
      'create index "registrations_codeId_status_heldUntil_index" on "registrations" ("codeId", "status", "heldUntil");',
    );
    this.addSql(
      'create index "registrations_programId_status_cohortId_registeredAt_index" on "registrations" ("programId", "status", "cohortId", "registeredAt");',
    );
    this.addSql(
      'create table "roadmaps" ("personId" text not null primary key, "startDay" text null, "doneSteps" json not null);',
    );
    this.addSql(
      'create table "scholarshipCodes" ("id" text not null primary key, "code" text not null, "kind" text not null, "value" integer not null, "programId" text null, "maxUses" integer null, "lastDay" text null, "active" boolean not null, "createdAt" integer not null);',
    );
    this.addSql(
      'create unique index "scholarshipCodes_code_unique" on "scholarshipCodes" ("code");',
    );
    this.addSql(
      'create index "scholarshipCodes_createdAt_index" on "scholarshipCodes" ("createdAt");',
    );
    this.addSql(
      'create table "seats" ("organizationId" text not null, "number" integer not null, "personId" text null, "givenToAddress" boolean not null, "heldSince" integer null, "formerHolderId" text null, "changes" json not null, primary key ("organizationId", "number"), constraint "seats_organizationId_foreign" foreign key ("organizationId") references "organizations" ("id"), constraint "seats_personId_foreign" foreign key ("personId") references "people" ("id") on delete set null, constraint "seats_number" check (number between 1 and 5));',
    );
    this.addSql('create index "seats_organizationId_index" on "seats" ("organizationId");');
    this.addSql('create index "seats_personId_index" on "seats" ("personId");');
    this.addSql(
      'create unique index "seats_organizationId_personId_unique" on "seats" ("organizationId", "personId");',
    );
    this.addSql(
      'create table "sessions" ("id" text not null primary key, "personId" text not null, "channel" text not null, "userAgent" text not null, "signedInAt" integer not null, "expiresAt" integer not null, constraint "sessions_personId_foreign" foreign key ("personId") references "people" ("id"));',
    );
    this.addSql('create index "sessions_personId_index" on "sessions" ("personId");');
    this.addSql('create index "sessions_expiresAt_index" on "sessions" ("expiresAt");');
    this.addSql(
      'create table "sessionTokens" ("digest" text not null primary key, "sessionId" text not null, "kind" text not null, "expiresAt" integer not null, "usedAt" integer null, constraint "sessionTokens_sessionId_foreign" foreign key ("sessionId") references "sessions" ("id") on delete cascade);',
    );
    this.addSql('create index "sessionTokens_sessionId_index" on "sessionTokens" ("sessionId");');
    this.addSql('create index "sessionTokens_expiresAt_index" on "sessionTokens" ("expiresAt");');
    this.addSql(
      'create table "siteContent" ("id" text not null primary key, "details" json null, "story" json null);',
    );
    this.addSql(
      'create table "subscriptions" ("id" text not null primary key, "holderKind" text not null, "holderId" text not null, "customerId" text not null, "orderId" text not null, "tier" text not null, "status" text not null, "amount" integer not null, "endsAt" integer null, "openInvoice" json null, "stopping" boolean not null, constraint "subscriptions_customerId_foreign" foreign key ("customerId") references "billingCustomers" ("id"), constraint "subscriptions_orderId_foreign" foreign key ("orderId") references "orders" ("id"));',
    );
    this.addSql('create index "subscriptions_holderId_index" on "subscriptions" ("holderId");');
    this.addSql('create index "subscriptions_customerId_index" on "subscriptions" ("customerId");');
    this.addSql('create index "subscriptions_orderId_index" on "subscriptions" ("orderId");');
    this.addSql('create index "subscriptions_status_index" on "subscriptions" ("status");');
    this.addSql('create table "termNotices" ("termId" text not null primary key);');
    this.addSql(
      'create table "terms" ("id" text not null primary key, "holderKind" text not null, "holderId" text not null, "tier" text not null, "source" text not null, "startsAt" integer not null, "endsAt" integer not null, "accessUntil" integer not null, "endedBy" text null, "orderId" text null, "subscriptionId" text null, "note" text not null, "createdAt" integer not null);',
    );
    this.addSql('create index "terms_endsAt_index" on "terms" ("endsAt");');
    this.addSql(
      'create index "terms_holderId_accessUntil_startsAt_tier_holderKind_index" on "terms" ("holderId", "accessUntil", "startsAt", "tier", "holderKind");',
    );
    this.addSql(
      'create table "throttles" ("key" text not null primary key, "uses" integer not null, "resetsAt" integer not null);',
    );
    this.addSql('create index "throttles_resetsAt_index" on "throttles" ("resetsAt");');
    this.addSql(
      'create table "tiers" ("id" text not null primary key, "name" text not null, "summary" text not null, "price" integer not null, "benefits" json not null);',
    );
    this.addSql(
      'create table "twoSteps" ("personId" text not null primary key, "sealedSecret" text not null, "enabledAt" integer null, "lastPeriod" integer not null, "recoveryDigests" json not null, constraint "twoSteps_personId_foreign" foreign key ("personId") references "people" ("id") on update cascade on delete cascade);',
    );
    this.addSql('create index "twoSteps_personId_index" on "twoSteps" ("personId");');
  }
}
