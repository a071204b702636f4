import type { Mapping } from '../../domain/imports/decide-import.ts';
import { fieldNamed, fields, headingOf, plain } from '../../domain/imports/reader/columns.ts';
import type { Layout } from '../../domain/imports/reader/layout.ts';
import { tierMeanings, tierNamed } from '../../domain/imports/reader/words.ts';
import { OperatorError } from '../../domain/shared/operator-error.ts';

export interface MappingOptions {
  column?: string[];
  tier?: string[];
}

function sides(option: string): [string, string] {
  const [, from = option, to = ''] = /^(.*)=(.*)$/.exec(option) ?? [];
  return [from, to];
}

export function mappingFrom(
  { columns }: Layout,
  { column = [], tier = [] }: MappingOptions,
): Mapping {
  const chosen = columns.map(({ field }) => field);
  for (const [heading, name] of column.map(sides)) {
    const field = name === 'ignore' ? null : fieldNamed(name);
    if (field === undefined) {
      const names = fields.map(headingOf).join(', ');
      throw new OperatorError(
        `--column needs HEADING=NAME, where NAME is ignore or one of: ${names}.`,
      );
    }
    const at = columns.findLastIndex((one) => plain(one.heading) === plain(heading));
    if (at < 0) throw new OperatorError(`The file has no column named “${heading}”.`);
    chosen[at] = field;
  }
  const tiers = tier.map(sides).map(([name, written]) => {
    const meaning = tierNamed(written);
    if (meaning) return { name, meaning };
    throw new OperatorError(`--tier needs NAME=TIER, where TIER is ${tierMeanings.join(' or ')}.`);
  });
  return { fields: chosen, tiers };
}
