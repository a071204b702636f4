import { ok, refuse, type Result } from '../../shared/result.ts';
import type { Day } from '../../shared/time.ts';

const months =
  'january february march april may june july august september october november december'.split(
    ' ',
  );

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:,? (?:at )?|(?<=\d)t)\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)$/;
const MONTH_DAY = /^([a-z]{3,9})[-/. ]+(\d{1,2})(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/;
const DAY_MONTH = /^(\d{1,2})(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$/;

const unclear = (why: string) => refuse('invalid', why);
const notADate = unclear('is not a date. Write it as 2027-03-04 or March 4, 2027.');

function dayFrom(year = '', month = '', day = ''): Result<Day> {
  const [y, m, d] = [Number(year.padStart(4, '20')), Number(month), Number(day)];
  const date = new Date(Date.UTC(y, m - 1, d));
  if (date.getUTCMonth() !== m - 1 || date.getUTCDate() !== d)
    return unclear('is not a day on the calendar. Correct it.');
  if (y < 1900 || y > 2199) return unclear('has a year outside 1900 to 2199. Correct it.');
  return ok(date.toISOString().slice(0, 10));
}

function withMonthName(year = '', name = '', day = '') {
  const month = months.findIndex((full) => full.startsWith(name)) + 1;
  return month ? dayFrom(year, String(month), day) : notADate;
}

function withYearLast([, first = '', mark, second = '', year = '']: string[]) {
  // Dots are a European habit, so the US order cannot be assumed.
  if (mark === '.' && Number(second) <= 12 && Number(first) !== Number(second)) {
    return Number(first) > 12
      ? dayFrom(year, second, first)
      : unclear('could start with the day or the month. Write it year first, as in 2027-03-04.');
  }
  if (Number(first) > 12 && Number(second) <= 12) {
    return unclear(
      'starts with the day, but dates are read month first: 3/4/2027 is March 4. Write every date in this column year first, as in 2027-03-04.',
    );
  }
  return dayFrom(year, first, second);
}

/** The day as written, whatever time follows it. A refusal's message goes after the value. */
export function readDay(written: string): Result<Day> {
  const text = written.toLowerCase().replace(WEEKDAY, '').replace(TIME, '');
  let match;
  if ((match = YEAR_FIRST.exec(text))) return dayFrom(...match.slice(1).filter(Boolean));
  if ((match = YEAR_LAST.exec(text))) return withYearLast(match);
  if ((match = MONTH_DAY.exec(text))) return withMonthName(match[3], match[1], match[2]);
  if ((match = DAY_MONTH.exec(text))) return withMonthName(match[3], match[2], match[1]);
  return /^\d{5}(?:\.\d+)?$/.test(text)
    ? unclear('is a number. Format the column as dates in your spreadsheet, and save it again.')
    : notADate;
}
