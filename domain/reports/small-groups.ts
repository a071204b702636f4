import { sum } from '../shared/mean.ts';

const SMALLEST_GROUP = 10;

export interface Group<Cell> {
  name: string;
  cells: Cell[];
}

/** One table of a report: groups that do not overlap, all inside `whole`. */
export interface Split<Cell> {
  whole: Group<Cell>;
  groups: Group<Cell>[];
}

export const splitBy = <Cell>(whole: Group<Cell>, nameOf: (cell: Cell) => string): Split<Cell> => ({
  whole,
  groups: [...Map.groupBy(whole.cells, nameOf)]
    .map(([name, cells]) => ({ name, cells }))
    .toSorted((a, b) => a.name.localeCompare(b.name)),
});

const isFew = (people: number) => people > 0 && people < SMALLEST_GROUP;

/**
 * The groups for which one figure can be shown. Each has ten people or more, and taking shown groups
 * from one that holds them never leaves fewer than ten. An earlier table has the first claim.
 */
export function showable<Cell>(
  everyone: Group<Cell>,
  splits: Split<Cell>[],
  peopleIn: (cell: Cell) => number,
  isAllowed: (group: Group<Cell>) => boolean = () => true,
) {
  const measured = (cells: Cell[]) => ({
    cells: new Set(cells.filter((cell) => peopleIn(cell) > 0)),
    people: sum(cells.map(peopleIn)),
  });
  const all = measured(everyone.cells);
  const known = [all];
  const shown = new Set<Group<Cell>>();
  const givesAway = (one: typeof all) =>
    isFew(one.people) ||
    known.some(
      (other) =>
        isFew(Math.abs(one.people - other.people)) &&
        (one.cells.isSubsetOf(other.cells) || one.cells.isSupersetOf(other.cells)),
    );
  if (all.people >= SMALLEST_GROUP && isAllowed(everyone)) shown.add(everyone);

  for (const { whole, groups } of splits) {
    if (!shown.has(whole)) continue;
    const open = groups
      .filter((group) => isAllowed(group))
      .map((group) => ({ group, ...measured(group.cells) }))
      .filter((one) => one.people > 0 && !givesAway(one))
      .toSorted((a, b) => b.people - a.people);
    const rest = () => {
      const closed = groups.filter((group) => !open.some((one) => one.group === group));
      return measured(closed.flatMap(({ cells }) => cells));
    };
    // The whole less the shown groups is the rest, so the smallest join it until it is safe to know.
    while (open.length > 0 && givesAway(rest())) open.pop();
    for (const { group } of open) shown.add(group);
    known.push(...open, rest());
  }
  return shown;
}
