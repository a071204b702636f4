import { FileText } from 'lucide-react';
import { Badge, Card, Grid, Text } from '../../../components/index.ts';

export interface ToolkitItem {
  id: string;
  title: string;
  description: string;
  ready: boolean;
}

export const ToolkitContents = ({ items }: { items: ToolkitItem[] }) => (
  <Grid as="ul" columns={3}>
    {items.map(({ id, title, description, ready }) => (
      <Card as="li" key={id} title={title} level={3} icon={FileText} gap="sm">
        <Text tone="muted">{description}</Text>
        {!ready && <Badge tone="caution">Not yet available</Badge>}
      </Card>
    ))}
  </Grid>
);
