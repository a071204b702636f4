import { ButtonLink, Page } from '../../../components/index.ts';

export const DeadLink = ({ advice, to, label }: { advice: string; to: string; label: string }) => (
  <Page
    width="narrow"
    title="This link no longer works"
    lead={`It has expired or was already used. ${advice}`}
  >
    <ButtonLink to={to} full>
      {label}
    </ButtonLink>
  </Page>
);
