import { Mercator } from '@visx/geo';
import shapes from 'virtual:georgia-counties';
import { countyFips } from '../../domain/directory/counties.ts';
import type { CountyCount } from '../../domain/reports/figures.ts';
import { formatCount } from '../../domain/shared/wording.ts';
import { Inline, Text } from '../components/index.ts';
import { ChartFigure } from './ChartFigure.tsx';
import * as styles from './CountyMap.css.ts';

const [WIDTH, HEIGHT] = [420, 480];
const names = new Map(Object.entries(countyFips).map(([name, fips]) => [fips, name]));

type Shape = (typeof shapes)[number];
const outlines = new Map<Shape, string>();

/** Projecting 159 counties is most of this chart's cost, and always gives the same paths. */
function outlineOf(shape: Shape, project: (shape: Shape) => string | null) {
  if (!outlines.has(shape)) outlines.set(shape, project(shape) ?? '');
  return outlines.get(shape);
}

/** The most people in each shade. They grow geometrically, as a few counties dwarf the rest. */
function upperBounds(most: number) {
  const steps = styles.shades.length;
  return [
    ...new Set(
      styles.shades.map((_, step) => Math.round(Math.max(most, 1) ** ((step + 1) / steps))),
    ),
  ];
}

const Key = ({ shade, label }: { shade?: string; label: string }) => (
  <Text size="xs">
    <svg width={18} height={12}>
      <rect x={0.5} y={0.5} width={12} height={11} className={shade} />
    </svg>
    {label}
  </Text>
);

export function CountyMap({ title, counties }: { title: string; counties: CountyCount[] }) {
  const peopleIn = new Map(counties.map(({ county, people }) => [county, people]));
  const bounds = upperBounds(Math.max(...peopleIn.values()));
  const shadeOf = (people?: number) =>
    people === undefined
      ? styles.unreached
      : styles.shades[bounds.findIndex((most) => people <= most)];
  const chart = {
    title,
    note: 'County boundaries: U.S. Census Bureau.',
    categoryLabel: 'County',
    categories: [...peopleIn.keys()],
    series: [{ name: 'People', values: [...peopleIn.values()] }],
  };
  return (
    <ChartFigure chart={chart}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} className={styles.map} aria-hidden>
        <Mercator data={[]} center={[-83.2, 32.7]} scale={4850} translate={[WIDTH / 2, HEIGHT / 2]}>
          {({ path }) =>
            shapes.map((shape) => {
              const { id } = shape;
              const name = names.get(id) ?? '';
              return (
                <path key={id} d={outlineOf(shape, path)} className={shadeOf(peopleIn.get(name))}>
                  <title>{`${name}: ${formatCount(peopleIn.get(name) ?? 0)}`}</title>
                </path>
              );
            })
          }
        </Mercator>
      </svg>
      <div aria-hidden>
        <Inline justify="center">
          <Key shade={styles.unreached} label="Not yet" />
          {bounds.map((most, step) => (
            <Key key={most} shade={styles.shades[step]} label={`Up to ${formatCount(most)}`} />
          ))}
        </Inline>
      </div>
    </ChartFigure>
  );
}
