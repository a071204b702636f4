import type { Home } from '../../../../domain/accounts/show-home.ts';
import { AccountShell } from '../../../layout/AccountShell.tsx';
import { Programs, Shortcuts, UpNext } from './HomeCards.tsx';
import { ConfirmNotice, RoleNotice } from './Notices.tsx';

export default function AccountPage(home: Home) {
  return (
    <AccountShell title={home.firstName ? `Welcome, ${home.firstName}` : 'Welcome'}>
      {!home.confirmed && <ConfirmNotice email={home.email} awaitsClaim={home.awaitsClaim} />}
      {home.roleHold && <RoleNotice hold={home.roleHold} linked />}
      <UpNext tickets={home.tickets} />
      <Programs registrations={home.registrations} />
      <Shortcuts {...home} />
    </AccountShell>
  );
}
