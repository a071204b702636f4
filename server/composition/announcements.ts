import {
  sqliteAnnouncements,
  sqliteOptOuts,
} from '../../adapters/sqlite/announcements/announcements.ts';
import { sqliteAudiences } from '../../adapters/sqlite/announcements/audiences.ts';
import type { AnnouncementPorts } from '../../domain/announcements/ports.ts';
import type { Base } from './base.ts';

export const composeAnnouncements = ({ db }: Base): AnnouncementPorts => ({
  announcements: sqliteAnnouncements(db),
  audiences: sqliteAudiences(db),
  optOuts: sqliteOptOuts(db),
});
