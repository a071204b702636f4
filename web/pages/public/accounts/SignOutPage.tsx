import { LogOut } from 'lucide-react';
import { ActionButton, Page } from '../../../components/index.ts';

export default function SignOutPage(_props: object) {
  return (
    <Page width="narrow" title="Sign out" lead="This ends your session on this device.">
      <ActionButton name="sign-out" icon={LogOut} full>
        Sign out
      </ActionButton>
    </Page>
  );
}
