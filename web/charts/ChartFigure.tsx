import type { ReactNode } from 'react';
import { formatCount } from '../../domain/shared/wording.ts';
import { Inline, Text } from '../components/index.ts';
import { hidden } from '../components/Text.css.ts';
import * as styles from './Chart.css.ts';

export interface ChartProps {
  title: string;
  note?: string;
  categoryLabel: string;
  categories: string[];
  /** Up to three, each with one value per category. */
  series: { name: string; values: number[] }[];
  format?: (value: number) => string;
  /** Starts from the second color, to set a chart apart from its neighbor. */
  warm?: boolean;
}

/** Charts are laid out in percent, so they fit any width while their text keeps its size. */
export const percent = (share: number) => `${Number(share.toFixed(2))}%`;

export const colorOf = ({ warm }: ChartProps, place: number) =>
  styles.colors[(place + (warm ? 1 : 0)) % styles.colors.length];

/** Lines differ in more than their color. */
export const dashOf = (place: number) => [undefined, '7 5', '2 5'][place];

const DataTable = ({
  title,
  categoryLabel,
  categories,
  series,
  format = formatCount,
}: ChartProps) => (
  <div className={hidden}>
    <table aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{categoryLabel}</th>
          {series.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {categories.map((category, place) => (
          <tr key={place}>
            <th scope="row">{category}</th>
            {series.map(({ name, values }) => (
              <td key={name}>{format(values[place] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

const Legend = ({ chart }: { chart: ChartProps }) => (
  <div aria-hidden>
    <Inline gap="md">
      {chart.series.map(({ name }, place) => (
        <Text key={name} size="sm">
          <svg width={32} height={8} className={colorOf(chart, place)}>
            <path
              d="M0 4h24"
              stroke="currentColor"
              strokeWidth={3}
              strokeDasharray={dashOf(place)}
            />
          </svg>
          {name}
        </Text>
      ))}
    </Inline>
  </div>
);

/** A drawing with its caption, and the same figures as a table for screen readers. */
export const ChartFigure = ({ chart, children }: { chart: ChartProps; children: ReactNode }) => (
  <figure className={styles.figure}>
    <figcaption>
      <Text size="lg" strong>
        {chart.title}
      </Text>
      {chart.note && (
        <Text size="sm" tone="muted">
          {chart.note}
        </Text>
      )}
    </figcaption>
    {chart.series.length > 1 && <Legend chart={chart} />}
    {children}
    <DataTable {...chart} />
  </figure>
);
