import { Building2, Mail, MapPin, SearchX } from 'lucide-react';
import { statedName } from '../../../../domain/accounts/person.ts';
import { counties } from '../../../../domain/directory/counties.ts';
import type { DirectoryEntry } from '../../../../domain/directory/listing.ts';
import { sectors } from '../../../../domain/directory/sectors.ts';
import type { Paged } from '../../../../domain/shared/paging.ts';
import {
  Badge,
  ButtonLink,
  Card,
  Detail,
  EmptyState,
  FilterForm,
  Grid,
  Pagination,
  SelectField,
  TextField,
  TextLink,
} from '../../../components/index.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';

function Entry({ entry }: { entry: DirectoryEntry }) {
  const { firstName, lastName, jobTitle, organization, sector, county, email } = entry;
  const work = [jobTitle, organization].filter(Boolean).join(', ');
  return (
    <Card
      as="li"
      gap="sm"
      title={statedName({ firstName, lastName }) || 'A member'}
      actions={sector && <Badge>{sector}</Badge>}
    >
      {work && <Detail icon={Building2}>{work}</Detail>}
      {county && <Detail icon={MapPin}>{county} County</Detail>}
      {email && (
        <Detail icon={Mail}>
          <TextLink href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
            {email}
          </TextLink>
        </Detail>
      )}
    </Card>
  );
}

export default function DirectoryPage({
  entries,
  listed,
}: {
  entries: Paged<DirectoryEntry>;
  listed: boolean;
}) {
  return (
    <AccountShell
      title="Member directory"
      lead="Members who have chosen to be found. Only members see it."
      actions={
        <ButtonLink to="/account/profile#directory" tone="secondary" size="sm">
          {listed ? 'Edit my listing' : 'Add myself'}
        </ButtonLink>
      }
    >
      <FilterForm label="Find members">
        <TextField name="q" label="Name or organization" type="search" />
        <SelectField name="sector" label="Sector" blank="Any sector" options={sectors} />
        <SelectField name="county" label="County" blank="Any county" options={counties} />
      </FilterForm>
      {entries.items.length === 0 ? (
        <EmptyState icon={SearchX} title="Nobody found">
          Try fewer words, or another sector or county.
        </EmptyState>
      ) : (
        <Grid columns={2} as="ul">
          {entries.items.map((entry, place) => (
            <Entry key={place} entry={entry} />
          ))}
        </Grid>
      )}
      <Pagination paged={entries} />
    </AccountShell>
  );
}
