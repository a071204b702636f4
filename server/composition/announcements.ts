import type { AnnouncementPorts } from '../../domain/announcements/ports.ts';
import type { Base } from './base.ts';

export const composeAnnouncements = (_base: Base): AnnouncementPorts => ({});
