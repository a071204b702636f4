import type { ReactNode } from 'react';
import { Card, Grid, Stack } from '../../../components/index.ts';
import { Amount } from '../../public/content/Price.tsx';

interface Props {
  title: string;
  price: string | false;
  unit?: string;
  details: ReactNode;
  /** The form that buys it, or why it cannot be bought. */
  children: ReactNode;
}

/** What is being bought, beside the way to pay for it. */
export const OrderSummary = ({ title, price, unit, details, children }: Props) => (
  <Grid gap="lg" align="start">
    <Card tone="dark" size="sm" title={title}>
      {price && <Amount amount={price} unit={unit} />}
      {details}
    </Card>
    <Stack>{children}</Stack>
  </Grid>
);
