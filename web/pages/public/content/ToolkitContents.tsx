import {
  BookOpen,
  ChartColumn,
  ClipboardCheck,
  FileText,
  Handshake,
  MapPinned,
  Mic,
  Presentation,
  Users,
  Wrench,
} from 'lucide-react';
import { Badge, Card, Grid, Text } from '../../../components/index.ts';

const icons = new Map([
  ['toolkit-playbook', BookOpen],
  ['toolkit-assessment', MapPinned],
  ['toolkit-partners', Handshake],
  ['toolkit-application', ClipboardCheck],
  ['toolkit-tools', Wrench],
  ['toolkit-workshops', Presentation],
  ['toolkit-mentors', Users],
  ['toolkit-demo-day', Mic],
  ['toolkit-impact', ChartColumn],
]);

export interface ToolkitItem {
  id: string;
  title: string;
  description: string;
  ready: boolean;
}

export const ToolkitContents = ({ items }: { items: ToolkitItem[] }) => (
  <Grid as="ul" columns={3}>
    {items.map(({ id, title, description, ready }) => (
      <Card as="li" key={id} title={title} level={3} icon={icons.get(id) ?? FileText} gap="sm">
        <Text tone="muted">{description}</Text>
        {!ready && <Badge tone="caution">Not yet available</Badge>}
      </Card>
    ))}
  </Grid>
);
