import type { Home } from '../../../../domain/accounts/show-home.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';
import { BillingSummary } from '../billing/BillingSummary.tsx';
import { Programs, Shortcuts, UpNext } from './HomeCards.tsx';
import { ConfirmNotice, InvitationNotice, RoleNotice } from './Notices.tsx';

export default function AccountPage(home: Home) {
  return (
    <AccountShell title={home.firstName ? `Welcome, ${home.firstName}` : 'Welcome'}>
      {!home.confirmed && <ConfirmNotice email={home.email} awaitsClaim={home.awaitsClaim} />}
      {home.roleHold && <RoleNotice hold={home.roleHold} linked />}
      {home.invitations.map((invitation) => (
        <InvitationNotice key={invitation.id} {...invitation} />
      ))}
      <UpNext tickets={home.tickets} />
      <Programs registrations={home.registrations} />
      <BillingSummary billing={home.billing} />
      <Shortcuts {...home} />
    </AccountShell>
  );
}
