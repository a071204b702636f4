import type { Needs } from '../ports.ts';
import { verificationPath } from './certificate.ts';

const PURPOSE = 'certificate';

type Ports = Needs<'secrets' | 'deployment'>;

/** The verification page with its holder's name, which on a strict site takes an unguessable key. */
export const proofPath = ({ secrets, deployment }: Ports, code: string) =>
  verificationPath(code) + (deployment.strictSecurity ? `?key=${secrets.seal(PURPOSE, code)}` : '');

export const showsName = ({ secrets, deployment }: Ports, code: string, key: string) =>
  !deployment.strictSecurity || secrets.unseal(PURPOSE, key) === code;
