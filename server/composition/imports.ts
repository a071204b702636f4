import { csvSheets } from '../../adapters/csv/csv-sheets.ts';
import { sqliteExportRecords } from '../../adapters/sqlite/imports/export-records.ts';
import { sqliteImportDraft } from '../../adapters/sqlite/imports/import-draft.ts';
import { sqliteImports } from '../../adapters/sqlite/imports/imports.ts';
import type { ImportPorts } from '../../domain/imports/ports.ts';
import type { Base } from './base.ts';

export const composeImports = ({ db }: Base): ImportPorts => ({
  sheets: csvSheets,
  imports: sqliteImports(db),
  importDraft: sqliteImportDraft(db),
  exportRecords: sqliteExportRecords(db),
});
