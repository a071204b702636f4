import { Migration } from '@mikro-orm/migrations';

const changed = (...columns: string[]) =>
  `when ${columns.map((column) => `new.${column} is not old.${column}`).join(' or ')}`;

const ofPerson = (table: string, ...columns: string[]) =>
  [
    [table, 'insert', 'when new.personId is not null', 'values (new.personId)'],
    [table, 'delete', 'when old.personId is not null', 'values (old.personId)'],
    [
      table,
      'update',
      changed('personId', ...columns),
      'select * from (select old.personId as id union select new.personId) where id is not null',
    ],
  ] as const;

const triggers = [
  ...ofPerson('registrations', 'programId', 'cohortId', 'status', 'registeredAt'),
  ...ofPerson('completions', 'itemId', 'completedAt'),
  ...ofPerson('attempts', 'questionnaireId', 'occasion', 'score', 'rating', 'submittedAt'),
  ...ofPerson('certificates', 'cohortId', 'courseId', 'status'),
  [
    'people',
    'update',
    changed('county', 'sector', 'deletedAt'),
    'select distinct personId from learners where personId = new.id',
  ],
  [
    'courseItems',
    'update',
    changed('courseId', 'kind', 'published'),
    'select personId from completions where itemId = new.id',
  ],
  ['courses', 'delete', '', 'select personId from certificates where courseId = old.id'],
] as const;

export default class extends Migration {
  override up() {
    this.addSql(
      'create table "learners" ("personId" text not null, "placeId" text not null, "classId" text not null, "county" text not null, "sector" text not null, "at" integer not null, "itemsDone" integer not null, "certified" boolean not null, "scoreBefore" double null, "scoreAfter" double null, "ratingBefore" double null, "ratingAfter" double null, primary key ("personId", "placeId"));',
    );
    this.addSql(
      'create index learners_by_class on learners (classId, county, sector, at, itemsDone, certified, scoreBefore, scoreAfter, ratingBefore, ratingAfter, placeId);',
    );
    this.addSql('create table "recounts" ("personId" text not null primary key);');
    this.addSql('drop index "balanceChanges_sourceId_index";');
    this.addSql(
      'create index "balanceChanges_sourceId_fee_amount_index" on "balanceChanges" ("sourceId", "fee", "amount");',
    );
    this.addSql(
      `create index ledger_by_product on ledger (productKind, productId, kind, source, iif(kind = 'refund', reference, ''), id, at, amount, partOf, title);`,
    );
    this.addSql(
      `create trigger "learners_after_insert_on_recounts" AFTER INSERT on "recounts" for each ROW begin delete from learners where personId = new.personId; insert into learners (personId, placeId, classId, at, county, sector, itemsDone, certified, scoreBefore, scoreAfter, ratingBefore, ratingAfter) select people.id, place.id, coalesce(place.cohortId, place.programId, place.courseId), place.at, county, sector, (select count(*) from completions cross join courseItems on completions.personId = new.personId and courseItems.id = itemId where courseId = place.courseId and courseItems.published and courseItems.kind in ('lesson', 'quiz', 'assignment')), exists (select 1 from certificates where personId = new.personId and status = 'valid' and iif(place.cohortId is null, courseId = place.courseId, cohortId = place.cohortId)), earlier.score, later.score, earlier.rating, later.rating from ( select registrations.id, registrations.programId, cohortId, courses.id as courseId, registeredAt as at from registrations left join courses on courses.programId = registrations.programId where personId = new.personId and +status = 'confirmed' union all select courseId, null, null, courseId, min(completedAt) from completions cross join courseItems on completions.personId = new.personId and courseItems.id = itemId cross join courses on courses.id = courseId where programId is null group by courseId) as place cross join people on people.id = new.personId and deletedAt is null left join attempts as later on later.id = ( select id from attempts where personId = new.personId and questionnaireId = place.courseId || '-check' and occasion = 'after' order by submittedAt, rowid limit 1) and (place.programId is null or (place.at <= later.submittedAt and not exists ( select 1 from registrations where personId = new.personId and +programId = place.programId and +status = 'confirmed' and registeredAt > place.at and registeredAt <= later.submittedAt))) left join attempts as earlier on later.id is not null and earlier.id = ( select id from attempts where personId = new.personId and questionnaireId = place.courseId || '-check' and occasion = 'before' order by submittedAt, rowid limit 1); delete from recounts; end;`,
    );
    for (const [table, write, when, who] of triggers) {
      this.addSql(
        `create trigger "learners_after_${write}_on_${table}" AFTER ${write.toUpperCase()} on "${table}" for each ROW ${when} begin insert into recounts (personId) ${who}; end;`,
      );
    }
    this.addSql(
      'insert into recounts (personId) select personId from registrations where personId is not null union select personId from completions;',
    );
  }
}
