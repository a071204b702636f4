import { Megaphone, Plus } from 'lucide-react';
import type { showUnplaced } from '../../../../domain/programs/show-cohorts.ts';
import type { ValueOf } from '../../../../domain/shared/result.ts';
import { ButtonLink } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { AddRegistrant, Roster } from './Roster.tsx';

export default function UnplacedPage({ program, roster }: ValueOf<typeof showUnplaced>) {
  const { id, title, runsInCohorts } = program;
  return (
    <AdminShell
      title={runsInCohorts ? `In line for ${title}` : `Buyers of ${title}`}
      lead={
        runsInCohorts
          ? 'They are registered and have no cohort yet. When one has room, they are placed in this order and told by email.'
          : 'They can open its items in the library.'
      }
      back={{ to: `/admin/programs/${id}`, label: title }}
      actions={
        <>
          <ButtonLink
            to={`/admin/announcements/new?to=program:${id}`}
            tone="secondary"
            icon={Megaphone}
          >
            Email them
          </ButtonLink>
          {runsInCohorts && (
            <ButtonLink to={`/admin/cohorts/new?program=${id}`} icon={Plus}>
              Schedule a cohort
            </ButtonLink>
          )}
        </>
      }
    >
      <Roster roster={roster} />
      <AddRegistrant programId={id} />
    </AdminShell>
  );
}
