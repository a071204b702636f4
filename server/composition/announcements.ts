import {
  sqliteAnnouncements,
  sqliteOptOuts,
} from '../../adapters/sqlite/announcements/announcements.ts';
import type { AnnouncementPorts } from '../../domain/announcements/ports.ts';
import type { Base } from './base.ts';

export const composeAnnouncements = ({ db }: Base): AnnouncementPorts => ({
  announcements: sqliteAnnouncements(db),
  optOuts: sqliteOptOuts(db),
});
