import { CalendarRange, Plus } from 'lucide-react';
import { datesOf } from '../../../../domain/programs/cohort.ts';
import type { listCohorts } from '../../../../domain/programs/show-cohorts.ts';
import type { ValueOf } from '../../../../domain/shared/result.ts';
import {
  ButtonLink,
  EmptyState,
  LinkTabs,
  Notice,
  Pagination,
  Table,
  TextLink,
  unbroken,
} from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import { PhaseBadge } from './PhaseBadge.tsx';

export default function CohortsPage({ past, programs, cohorts }: ValueOf<typeof listCohorts>) {
  return (
    <AdminShell
      title="Cohorts"
      lead="Each run of a program, with its sessions, registrants and certificates."
      actions={
        <ButtonLink to="/admin/cohorts/new" icon={Plus}>
          Schedule a cohort
        </ButtonLink>
      }
    >
      {programs
        .filter(({ waiting }) => waiting > 0)
        .map(({ id, title, waiting }) => (
          <Notice key={id} tone="caution">
            {waiting === 1 ? '1 person is' : `${waiting} people are`}{' '}
            <TextLink to={`/admin/programs/${id}/people`}>in line for {title}</TextLink>. Schedule a
            cohort or add places, and they are placed first.
          </Notice>
        ))}
      <LinkTabs
        label="Status"
        links={[
          { to: '/admin/cohorts', label: 'Scheduled', current: !past },
          { to: '/admin/cohorts?status=past', label: 'Finished or canceled', current: past },
        ]}
      />
      <Table
        caption="Cohorts"
        rows={cohorts.items}
        rowKey={({ id }) => id}
        empty={
          <EmptyState
            icon={CalendarRange}
            title={past ? 'No past cohorts' : 'No cohort is scheduled'}
          />
        }
        columns={[
          {
            header: 'Cohort',
            cell: ({ id, name }) => <TextLink to={`/admin/cohorts/${id}`}>{name}</TextLink>,
          },
          { header: 'Program', cell: ({ programTitle }) => programTitle },
          { header: 'Dates', cell: (cohort) => unbroken(datesOf(cohort)) },
          {
            header: 'Places taken',
            align: 'end',
            cell: ({ taken, capacity }) => `${taken} of ${capacity}`,
          },
          { header: 'Status', cell: ({ phase }) => <PhaseBadge phase={phase} /> },
        ]}
      />
      <Pagination paged={cohorts} />
    </AdminShell>
  );
}
