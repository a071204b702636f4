import { Group } from '@visx/group';
import { scaleLinear } from '@visx/scale';
import { Bar } from '@visx/shape';
import * as styles from './Chart.css.ts';
import { ChartFigure, colorOf, formatCount, percent, type ChartProps } from './ChartFigure.tsx';

const LABEL = 21;
const BAR = 12;
const GAP = 13;

/** Bars lie on their side under their labels, so that long names are legible on a phone. */
export function BarChart(chart: ChartProps) {
  const { categories, series, format = formatCount } = chart;
  const most = Math.max(1, ...series.flatMap(({ values }) => values));
  const length = scaleLinear({ domain: [0, most], range: [0, 100], clamp: true });
  const bars = categories.flatMap((category, row) =>
    series.map(({ name, values }, place) => ({
      label: series.length > 1 ? `${category}: ${name}` : category,
      value: values[row] ?? 0,
      color: colorOf(chart, place),
    })),
  );
  const step = LABEL + BAR + GAP;
  const shape = { y: LABEL, height: BAR, rx: 4 };
  return (
    <ChartFigure chart={chart}>
      <svg
        aria-hidden
        width="100%"
        height={Math.max(0, bars.length * step - GAP)}
        className={styles.canvas}
      >
        {bars.map(({ label, value, color }, place) => (
          <Group key={place} top={place * step} className={color}>
            <text y={14} className={styles.label}>
              {label}
            </text>
            <text y={14} x="100%" textAnchor="end" className={styles.amount}>
              {format(value)}
            </text>
            <Bar {...shape} width="100%" className={styles.track} />
            <Bar {...shape} width={percent(length(value))} fill="currentColor" />
          </Group>
        ))}
      </svg>
    </ChartFigure>
  );
}
