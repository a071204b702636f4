import { Card } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { DraftForm, type DraftFormProps } from './DraftForm.tsx';

export default function NewAnnouncementPage(props: DraftFormProps) {
  return (
    <AdminShell
      title="New announcement"
      lead="Nothing goes out until you have seen the preview and pressed Send."
      back={{ to: '/admin/announcements', label: 'Announcements' }}
    >
      <Card>
        <DraftForm {...props} />
      </Card>
    </AdminShell>
  );
}
