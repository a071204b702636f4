import { DEFAULT_THRESHOLD, type Cohort } from '../../../../domain/programs/cohort.ts';
import { Grid, TextField } from '../../../components/index.ts';

export const SettingsFields = ({ cohort }: { cohort?: Cohort }) => (
  <>
    <TextField
      name="name"
      label="Cohort name"
      hint="Buyers see it, such as “Spring 2028, Macon”."
      required
      defaultValue={cohort?.name}
    />
    <Grid columns={2}>
      <TextField
        name="capacity"
        label="Places"
        type="number"
        min={1}
        required
        defaultValue={cohort?.capacity ?? 30}
      />
      <TextField
        name="threshold"
        label="Percent of sessions for a certificate"
        type="number"
        min={1}
        max={100}
        required
        defaultValue={cohort?.threshold ?? DEFAULT_THRESHOLD}
      />
    </Grid>
  </>
);

export const TimeFields = ({ dayLabel }: { dayLabel: string }) => (
  <Grid columns={3}>
    <TextField name="firstDay" label={dayLabel} type="date" required />
    <TextField
      name="startTime"
      label="Starts (Eastern)"
      type="time"
      required
      defaultValue="10:00"
    />
    <TextField name="endTime" label="Ends (Eastern)" type="time" required defaultValue="13:00" />
  </Grid>
);
