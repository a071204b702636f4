import type { Security } from '../../../../domain/accounts/show-security.ts';
import { Grid } from '../../../components/index.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';
import { DataCard } from './DataCard.tsx';
import { RoleNotice } from './Notices.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { SessionsCard } from './SessionsCard.tsx';
import { AddressCard, PasswordCard, SignInAgain } from './SignInCards.tsx';
import { TwoStepCard } from './TwoStepCard.tsx';

export default function SecurityPage(props: Security & { recoveryCodes?: string[] }) {
  return (
    <AccountShell title="Security" lead="How you sign in, where you are signed in, and your data.">
      {props.recoveryCodes && <RecoveryCodes codes={props.recoveryCodes} />}
      {props.roleHold && <RoleNotice hold={props.roleHold} />}
      {!props.recent && <SignInAgain {...props} />}
      <Grid gap="lg">
        <PasswordCard {...props} />
        <AddressCard {...props} />
      </Grid>
      <TwoStepCard {...props} />
      <SessionsCard {...props} />
      <DataCard {...props} />
    </AccountShell>
  );
}
