import { authenticate } from '../accounts/authenticate.ts';
import type { Device } from '../accounts/session.ts';
import { signUp, type SignUp } from '../accounts/sign-up.ts';
import type { NeedsOf } from '../ports.ts';
import { ok, type Result } from '../shared/result.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { openInvitation } from './open-invitation.ts';

/** Takes a newcomer from the mailed link to their seat in one step. */
export async function signUpInvited(
  ports: NeedsOf<typeof signUp> & NeedsOf<typeof authenticate> & NeedsOf<typeof acceptInvitation>,
  device: Device,
  { token, ...details }: Omit<SignUp, 'email'> & { token: string },
): Promise<Result<{ session: string; accepted: Result<string> }>> {
  const opened = await openInvitation(ports, { token });
  if (!opened.ok) return opened;
  const { email } = opened.value.invitation;
  const account = await signUp(ports, device, { ...details, email }, { mailConfirmation: false });
  if (!account.ok) return account;
  const session = account.value.token;
  const actor = await authenticate(ports, 'browser', session);
  return ok({ session, accepted: await acceptInvitation(ports, actor, { token }) });
}
