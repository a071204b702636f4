import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { counties } from '../../domain/directory/counties.ts';
import { addDays, dayOf } from '../../domain/shared/time.ts';
import { scratchFolder } from '../support/product.ts';

const syllables = 'al bre cor dun el fay gor hol is jen kel lor mar nev or pem'.split(' ');

/** A made-up name, scattered so that the list is in no index's order. */
function nameFor(seed) {
  const mixed = Math.imul(seed + 1, 0x9e3779b1) >>> 8;
  const name = [0, 4, 8, 12].map((shift) => syllables[(mixed >> shift) & 15]).join('');
  return name[0].toUpperCase() + name.slice(1);
}

/** Of every ten people, five are individual members, two share an organization, three have `othersTier`. */
function rowFor(n, today, othersTier) {
  const [first, last] = [nameFor(3 * n), nameFor(n)];
  const tier = n % 10 < 5 ? 'Individual Leader' : n % 10 < 7 ? 'City/Organization' : othersTier;
  const group = Math.floor(n / 20);
  const [year, month, day] = addDays(today, 100 + (group % 365)).split('-');
  return [
    `${first}.${last}.${n}@example.org`.toLowerCase(),
    first,
    // One name in twenty has an accent, which the back office's search compares more slowly.
    n % 20 === 0 ? `${last}ñez` : last,
    `"${nameFor(group)} Works ${group}, Inc."`,
    counties[n % counties.length],
    `555-01${String(n % 100).padStart(2, '0')}`,
    tier,
    tier && `${Number(month)}/${Number(day)}/${year}`,
    n % 25 === 0 ? 'No' : 'Yes',
  ].join();
}

/** Writes a staff spreadsheet of fictional people, and returns its path. */
export function memberList(t, count, now, othersTier = '') {
  const header = 'Email,First Name,Last Name,Organization,County,Phone,Tier,Expires,Subscribed';
  const today = dayOf(now);
  const rows = Array.from({ length: count }, (_, n) => rowFor(n, today, othersTier));
  const path = join(scratchFolder(t), 'members.csv');
  writeFileSync(path, [header, ...rows].join('\r\n'));
  return path;
}
