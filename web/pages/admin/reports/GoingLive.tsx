import type { Step } from '../../../../domain/reports/going-live.ts';
import { Card, Disclosure, Progress, Row, Rows, TextLink } from '../../../components/index.ts';

export function GoingLive({ steps }: { steps: Step[] }) {
  const left = steps.filter(({ done }) => !done);
  if (left.length === 0) return null;
  return (
    <Card title="Going live">
      <Progress label="Steps done" value={steps.length - left.length} max={steps.length} />
      <Disclosure
        summary={left.length === 1 ? 'Show the last step' : `Show the ${left.length} steps left`}
      >
        <Rows>
          {left.map(({ title, how, path }) => (
            <Row key={title} title={path ? <TextLink to={path}>{title}</TextLink> : title}>
              {how}
            </Row>
          ))}
        </Rows>
      </Disclosure>
    </Card>
  );
}
