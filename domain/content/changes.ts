import type { Snapshot } from '../staff/audit.ts';
import type { Details } from './details.ts';
import type { Story } from './story.ts';

const listed = (rows: object[]) => rows.map((row) => Object.values(row).join(', ')).join('; ');

export const detailsInWords = (details: Details): Snapshot => ({
  Website: details.website,
  Email: details.email,
  'Text number': details.phone,
  'Inbox for inquiries': details.staffInbox,
  'Parent company': details.parentCompany,
  'Seller name': details.sellerName,
  'Seller address': details.sellerAddress,
  'Remittance details': details.remittance,
});

export const storyInWords = (story: Story): Snapshot => ({
  'Leadership text': story.leadership,
  'Headline statistics': listed(story.headlines),
  'Impact statistics': listed(story.impacts),
  'Sector charts': listed(story.sectors),
  'Growth chart': listed(story.months),
});

/** Only what differs, or null when nothing does. */
export function difference(before: Snapshot, after: Snapshot) {
  const changed = (snapshot: Snapshot) =>
    Object.fromEntries(Object.entries(snapshot).filter(([key]) => before[key] !== after[key]));
  const parts = { before: changed(before), after: changed(after) };
  return Object.keys(parts.after).length > 0 ? parts : null;
}
