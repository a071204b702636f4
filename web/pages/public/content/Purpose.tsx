import { Compass, Telescope } from 'lucide-react';
import { Card, Grid, Text } from '../../../components/index.ts';

export const Purpose = () => (
  <Grid gap="lg">
    <Card title="Our Mission" icon={Compass}>
      <Text tone="muted">
        To give Georgia’s community leaders the knowledge, tools and peers they need to make sound
        decisions about artificial intelligence, and to put it to work for the people they serve.
      </Text>
    </Card>
    <Card title="Our Vision" icon={Telescope}>
      <Text tone="muted">
        A Georgia where every community, rural or urban, well funded or overlooked, is ready for AI
        and has a say in how it changes local jobs, schools and public services.
      </Text>
    </Card>
  </Grid>
);
