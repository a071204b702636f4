import { scaleLinear } from '@visx/scale';
import { Bar } from '@visx/shape';
import { formatCount } from '../../domain/shared/wording.ts';
import * as styles from './Chart.css.ts';
import { ChartFigure, colorOf, percent, type ChartProps } from './ChartFigure.tsx';

const shape = { height: 12, rx: 4 };

/** Bars lie on their side under labels that wrap, so that long names are legible on a phone. */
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
  return (
    <ChartFigure chart={chart}>
      <div aria-hidden className={styles.bars}>
        {bars.map(({ label, value, color }, place) => (
          <div key={place}>
            <p className={styles.barLabel}>
              <span>{label}</span>
              <strong>{format(value)}</strong>
            </p>
            <svg width="100%" height={shape.height} className={color}>
              <Bar {...shape} width="100%" className={styles.track} />
              <Bar {...shape} width={percent(length(value))} fill="currentColor" />
            </svg>
          </div>
        ))}
      </div>
    </ChartFigure>
  );
}
