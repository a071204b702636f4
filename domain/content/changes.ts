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
