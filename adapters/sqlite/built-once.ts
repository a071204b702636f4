import type { Compilable } from 'kysely';
import type { Db } from './unit-of-work.ts';

/**
 * For a query on every page's path, where building it costs more than running it. `build` runs
 * once, on stand-ins, so it may only pass its arguments on as values, never look at them.
 */
export function builtOnce<Args extends unknown[], Row>(
  db: Db,
  build: (...args: Args) => Compilable<Row>,
) {
  const standIns: unknown[] = Array.from({ length: build.length }, () => Symbol('argument'));
  const built: Compilable<Row> = Reflect.apply(build, undefined, standIns);
  const query = built.compile();
  const places = query.parameters.map((value) => standIns.indexOf(value));
  return async (...args: Args): Promise<Row[]> => {
    const parameters = places.map((place, at) => (place < 0 ? query.parameters[at] : args[place]));
    return (await db().executeQuery<Row>({ ...query, parameters })).rows;
  };
}
