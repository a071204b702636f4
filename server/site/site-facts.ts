import type { Ports } from '../../domain/ports.ts';
import type { SiteFacts } from '../../web/app/payload.ts';

export async function siteFacts({ deployment }: Ports): Promise<SiteFacts> {
  return {
    practice: deployment.mode === 'practice',
    contact: { website: '', email: '', phone: '' },
  };
}
