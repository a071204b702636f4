import { Form, Inline, SubmitButton, TextLink } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { EventFields } from './EventFields.tsx';

export default function NewEventPage({ id }: { id: string }) {
  return (
    <AdminShell
      title="New event"
      back={{ to: '/admin/events', label: 'Events' }}
      lead={
        <>
          A town hall, office hours or another single gathering. For a program’s sessions,{' '}
          <TextLink to="/admin/cohorts">schedule a cohort</TextLink>.
        </>
      }
    >
      <Form name="create" values={{ id }}>
        <EventFields />
        <Inline>
          <SubmitButton name="draft" value="">
            Publish event
          </SubmitButton>
          <SubmitButton name="draft" value="on" tone="secondary">
            Save as a draft
          </SubmitButton>
        </Inline>
      </Form>
    </AdminShell>
  );
}
