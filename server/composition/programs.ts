import { sqliteCohorts } from '../../adapters/sqlite/programs/cohorts.ts';
import { sqlitePrograms } from '../../adapters/sqlite/programs/programs.ts';
import { sqliteRegistrations } from '../../adapters/sqlite/programs/registrations.ts';
import { sqliteScholarshipCodes } from '../../adapters/sqlite/programs/scholarship-codes.ts';
import type { ProgramPorts } from '../../domain/programs/ports.ts';
import type { Base } from './base.ts';

export const composePrograms = ({ db }: Base): ProgramPorts => ({
  programs: sqlitePrograms(db),
  cohorts: sqliteCohorts(db),
  registrations: sqliteRegistrations(db),
  scholarshipCodes: sqliteScholarshipCodes(db),
});
