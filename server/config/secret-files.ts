import { readFileSync } from 'node:fs';
import { OperatorError } from '../../domain/shared/operator-error.ts';

const secrets = ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'SMTP_URL', 'MASTER_KEY'];

type Environment = Record<string, string | undefined>;

function read(name: string, path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    throw new OperatorError(`${name}_FILE must name a file that the site can read, not ${path}.`);
  }
}

/** `NAME_FILE` gives a secret that is not set itself, as Docker and vaults hand them over. */
export function withSecretFiles(env: Environment): Environment {
  const filled = { ...env };
  for (const name of secrets) {
    const path = env[`${name}_FILE`];
    if (path) filled[name] ||= read(name, path);
  }
  return filled;
}
