import type { InvoiceLine } from '../../../../domain/invoices/invoice.ts';
import { formatAmount, type Cents } from '../../../../domain/shared/money.ts';
import { Row, Rows, Text } from '../../../components/index.ts';

export const Lines = ({ lines, total }: { lines: InvoiceLine[]; total: Cents }) => (
  <Rows>
    {lines.map(({ description, note, amount }, place) => (
      <Row key={place} title={description} actions={formatAmount(amount)}>
        {note}
      </Row>
    ))}
    <Row title="Total" actions={<Text strong>{formatAmount(total)}</Text>} />
  </Rows>
);
