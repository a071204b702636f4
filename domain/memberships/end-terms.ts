import type { Needs } from '../ports.ts';
import { ended, type Term } from './term.ts';

/** Ends the holder's chosen terms now, those not yet begun too. Returns how many there were. */
export async function endTerms(
  { terms, clock }: Needs<'terms' | 'clock'>,
  holderId: string,
  endedBy: NonNullable<Term['endedBy']>,
  isChosen: (term: Term) => boolean = () => true,
): Promise<number> {
  const now = clock.now();
  const chosen = (await terms.ofHolder(holderId)).filter(
    (term) => !term.endedBy && term.accessUntil > now && isChosen(term),
  );
  for (const term of chosen) await terms.save(ended(term, endedBy, now));
  return chosen.length;
}
